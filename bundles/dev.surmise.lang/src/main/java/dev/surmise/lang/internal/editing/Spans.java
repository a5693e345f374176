package dev.surmise.lang.internal.editing;

import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.SyntaxPackage.Literals;
import java.util.function.IntUnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.util.ITextRegion;

/** Where the parts of a tree stand in the user's text. The operator turns the tree's offsets into those of that text. */
final class Spans {
    private Spans() {}

    static Span ofName(AutomatonDecl block, IntUnaryOperator original) {
        return of(
                NodeModelUtils.findNodesForFeature(block, Literals.DECLARATION__NAME)
                        .get(0)
                        .getTextRegion(),
                original);
    }

    static Span of(EObject element, IntUnaryOperator original) {
        return of(NodeModelUtils.getNode(element).getTextRegion(), original);
    }

    private static Span of(ITextRegion region, IntUnaryOperator original) {
        return Span.between(
                original.applyAsInt(region.getOffset()), original.applyAsInt(region.getOffset() + region.getLength()));
    }
}
