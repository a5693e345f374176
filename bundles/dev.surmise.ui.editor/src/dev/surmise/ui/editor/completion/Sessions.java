package dev.surmise.ui.editor.completion;

import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;

/** Tells {@link Completion} whether the user asked for it, or only typed a letter. */
public final class Sessions implements ICompletionListener {
    @Override
    public void assistSessionStarted(ContentAssistEvent event) {
        if (event.processor instanceof Completion completion) {
            completion.setAskedFor(!event.isAutoActivated);
        }
    }

    @Override
    public void assistSessionEnded(ContentAssistEvent event) {}

    @Override
    public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {}
}
