package dev.surmise.ui.editor.completion;

import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.editor.adapters.AdapterClasses;
import dev.surmise.ui.editor.text.Patience;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** Ctrl+Space. The Generic Editor calls it off the UI thread. */
public final class Completion implements IContentAssistProcessor {
    private static final ICompletionProposal[] NONE = {};

    /** In a longer text, finding proposals and opening their window would be felt while typing. */
    private static final int LONGEST_FOR_UNASKED = 50_000;

    private volatile boolean askedFor = true;
    private volatile CompletableFuture<ICompletionProposal[]> unasked = CompletableFuture.completedFuture(NONE);

    void setAskedFor(boolean asked) {
        askedFor = asked;
    }

    /** Eclipse also asks after each letter, and holds the UI thread for 50 ms. That gets only a quick answer. */
    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        IDocument document = viewer.getDocument();
        if (askedFor) {
            return proposals(document, offset);
        }
        if (!unasked.isDone() || document.getLength() > LONGEST_FOR_UNASKED) {
            return NONE;
        }
        unasked = CompletableFuture.supplyAsync(() -> proposals(document, offset));
        return Patience.orElse(unasked, NONE);
    }

    private static ICompletionProposal[] proposals(IDocument document, int offset) {
        String text = document.get();
        if (offset > text.length()) {
            return NONE;
        }
        SpecText spec = SpecText.of(text);
        List<ICompletionProposal> proposals = new ArrayList<>();
        Snapshot.fileOf(document)
                .ifPresent(file -> spec.javaTypePrefix(offset)
                        .ifPresent(name -> proposals.addAll(classes(file.getProject(), name, text, offset))));
        spec.complete(offset).forEach(proposal -> proposals.add(new Insertion(proposal, text.length())));
        return proposals.toArray(ICompletionProposal[]::new);
    }

    private static List<Insertion> classes(IProject project, Span replaced, String text, int offset) {
        String typed = text.substring(Math.min(replaced.offset(), offset), offset);
        try {
            Set<String> adapters = AdapterClasses.withInputs(project);
            return AdapterClasses.all(project).stream()
                    .distinct()
                    .filter(name -> Insertion.fits(name, typed))
                    .sorted(Comparator.comparing((String name) -> !adapters.contains(name))
                            .thenComparing(Comparator.naturalOrder()))
                    .map(name -> new Proposal(
                            name, adapters.contains(name) ? "adapter" : "class", Proposal.Kind.NAME, replaced, name))
                    .map(proposal -> new Insertion(proposal, text.length()))
                    .toList();
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
            return List.of();
        }
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return null;
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
