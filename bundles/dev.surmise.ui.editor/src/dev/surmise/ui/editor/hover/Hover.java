package dev.surmise.ui.editor.hover;

import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.editor.problems.Underline;
import dev.surmise.ui.editor.text.Lexed;
import dev.surmise.ui.editor.text.Patience;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.widgets.Display;

/** Describes the name under the mouse. A problem there comes first, and the Generic Editor's own hover shows it. */
public final class Hover implements ITextHover, ITextHoverExtension {
    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return Lexed.of(viewer.getDocument()).nameAt(offset).orElse(new Region(offset, 0));
    }

    @Override
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        IDocument document = viewer.getDocument();
        if (document == null || region == null || hasProblem(viewer, region)) {
            return null;
        }
        String text = document.get();
        // Eclipse takes a mouse on the links above a block for one on its first word.
        if (Stream.of("automaton", "scenario")
                .anyMatch(word -> text.startsWith(word, region.getOffset()) && word.length() == region.getLength())) {
            return null;
        }
        CompletableFuture<String> info = CompletableFuture.supplyAsync(() ->
                SpecText.of(text).hover(region.getOffset()).map(Hover::wrapped).orElse(null));
        // F2 asks on the UI thread, which must not wait for a long parse.
        return Display.getCurrent() == null ? info.join() : Patience.orElse(info, null);
    }

    /** A hover without a presenter does not wrap its lines. */
    private static String wrapped(String text) {
        return text.replaceAll("(?m)(?:^|\\G)(?=.{81})(.{1,80}) ", "$1\n");
    }

    private static boolean hasProblem(ITextViewer viewer, IRegion region) {
        if (!(viewer instanceof ISourceViewer source) || source.getAnnotationModel() == null) {
            return false;
        }
        IAnnotationModel model = source.getAnnotationModel();
        List<Position> problems = new ArrayList<>(Underline.in(model).values());
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation.getType().equals("org.eclipse.ui.workbench.texteditor.error")) {
                problems.add(model.getPosition(annotation));
            }
        });
        return problems.stream().anyMatch(at -> at != null && at.overlapsWith(region.getOffset(), region.getLength()));
    }

    /** Without a presenter, which would read a guard's {@code <} as HTML. */
    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return parent -> new DefaultInformationControl(parent, (String) null, null);
    }
}
