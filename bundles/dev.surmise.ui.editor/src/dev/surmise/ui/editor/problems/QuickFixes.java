package dev.surmise.ui.editor.problems;

import dev.surmise.ui.PlainProposal;
import dev.surmise.ui.SpecEditors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.MarkerAnnotation;

/** Ctrl+1: the fixes for the problems at the caret or, if there are none, in its line. */
public final class QuickFixes implements IQuickAssistProcessor {
    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        ISourceViewer viewer = context.getSourceViewer();
        IAnnotationModel model = viewer.getAnnotationModel();
        if (model == null) {
            return new ICompletionProposal[0];
        }
        Map<Underline, Position> underlines = Underline.in(model);
        List<Remedy> remedies = touching(underlines, new Region(context.getOffset(), 0));
        if (remedies.isEmpty()) {
            remedies = touching(underlines, line(viewer.getDocument(), context.getOffset()));
        }
        Set<Remedy> listed = listedForMarkers(model, context);
        return remedies.stream()
                .filter(remedy -> !listed.contains(remedy))
                .map(Offer::new)
                .toArray(ICompletionProposal[]::new);
    }

    private static List<Remedy> touching(Map<Underline, Position> underlines, IRegion region) {
        List<Remedy> remedies = new ArrayList<>();
        underlines.forEach((underline, at) -> {
            if (at.offset <= region.getOffset() + region.getLength() && region.getOffset() <= at.offset + at.length) {
                Finding finding = underline.finding();
                finding.fixes().forEach(title -> remedies.add(new Remedy(finding.code(), at.offset, title)));
            }
        });
        remedies.sort(Comparator.comparingInt(Remedy::offset));
        return remedies;
    }

    /** The Generic Editor itself lists the fixes of the markers around the selection. */
    private static Set<Remedy> listedForMarkers(IAnnotationModel model, IQuickAssistInvocationContext context) {
        int end = context.getOffset() + Math.max(0, context.getLength());
        Set<Remedy> listed = new HashSet<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            Position at = model.getPosition(annotation);
            if (annotation instanceof MarkerAnnotation saved
                    && at != null
                    && at.offset <= context.getOffset()
                    && end <= at.offset + at.length) {
                listed.addAll(MarkerFixes.remedies(saved.getMarker()));
            }
        });
        return listed;
    }

    private static IRegion line(IDocument document, int offset) {
        try {
            return document.getLineInformationOfOffset(offset);
        } catch (BadLocationException e) {
            return new Region(offset, 0);
        }
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return annotation instanceof Underline underline && underline.isQuickFixable();
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return false;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    private record Offer(Remedy remedy) implements PlainProposal {
        @Override
        public void apply(IDocument document) {
            SpecEditors.of(PlatformUI.getWorkbench()
                            .getActiveWorkbenchWindow()
                            .getActivePage()
                            .getActiveEditor())
                    .filter(editor -> SpecEditors.document(editor) == document)
                    .ifPresent(remedy::apply);
        }

        @Override
        public String getDisplayString() {
            return remedy.title();
        }
    }
}
