package dev.surmise.ui.regex;

import dev.surmise.ui.PlainProposal;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.source.RegexFinder;
import org.eclipse.jdt.ui.text.java.IInvocationContext;
import org.eclipse.jdt.ui.text.java.IJavaCompletionProposal;
import org.eclipse.jdt.ui.text.java.IProblemLocation;
import org.eclipse.jdt.ui.text.java.IQuickAssistProcessor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Offers the repair under Ctrl+1. */
public final class RepairAssist implements IQuickAssistProcessor {
    @Override
    public boolean hasAssists(IInvocationContext context) {
        return RegexFinder.isInRegex(context.getCoveringNode());
    }

    @Override
    public IJavaCompletionProposal[] getAssists(IInvocationContext context, IProblemLocation[] locations) {
        return hasAssists(context) ? new IJavaCompletionProposal[] {new Proposal()} : new IJavaCompletionProposal[0];
    }

    private static final class Proposal implements IJavaCompletionProposal, PlainProposal {
        @Override
        public void apply(IDocument document) {
            IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            // The editor is in the middle of a compound change until this call returns.
            window.getShell()
                    .getDisplay()
                    .asyncExec(() -> RepairHandler.repair(window.getActivePage().getActiveEditor()));
        }

        @Override
        public String getDisplayString() {
            return RepairRefactoring.NAME + "…";
        }

        @Override
        public String getAdditionalProposalInfo() {
            return "Finds a small fix that makes the regex agree with a method, with examples, or with your answers.";
        }

        @Override
        public Image getImage() {
            return ResourceLocator.imageDescriptorFromBundle(RepairAssist.class, "icons/repair.png")
                    .map(JFaceResources.getResources()::get)
                    .orElse(null);
        }

        @Override
        public int getRelevance() {
            return 5;
        }
    }
}
