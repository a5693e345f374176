package dev.surmise.ui.regex.source;

import java.util.Optional;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.SourceRange;
import org.eclipse.jdt.core.dom.ASTNode;

/**
 * A place in a field or a method that can be found again after the file has changed.
 *
 * @param text that of the member
 * @param start within that text
 */
public record Anchor(IMember member, String text, int start, int end) {
    static Optional<Anchor> of(ICompilationUnit unit, ASTNode node) throws JavaModelException {
        reconcile(unit);
        if (!(unit.getElementAt(node.getStartPosition()) instanceof IMember member)) {
            return Optional.empty();
        }
        int start = node.getStartPosition() - member.getSourceRange().getOffset();
        return Optional.of(new Anchor(member, member.getSource(), start, start + node.getLength()));
    }

    /** Where the place is in the file now. Empty if its code is gone from the member, or cannot be told from a copy there. */
    Optional<SourceRange> find() throws JavaModelException {
        reconcile(member.getCompilationUnit());
        if (!member.exists()) {
            return Optional.empty();
        }
        String now = member.getSource();
        String code = text.substring(start, end);
        Optional<Integer> within =
                now.equals(text) ? Optional.of(start) : only(code, text).flatMap(unused -> only(code, now));
        int offset = member.getSourceRange().getOffset();
        return within.map(it -> new SourceRange(offset + it, code.length()));
    }

    private static Optional<Integer> only(String code, String text) {
        return Optional.of(text.indexOf(code)).filter(it -> it >= 0 && it == text.lastIndexOf(code));
    }

    /** The ranges of members lag behind an editor's text. */
    private static void reconcile(ICompilationUnit unit) throws JavaModelException {
        unit.reconcile(ICompilationUnit.NO_AST, false, null, null);
    }
}
