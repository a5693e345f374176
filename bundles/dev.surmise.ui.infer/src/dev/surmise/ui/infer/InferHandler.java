package dev.surmise.ui.infer;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.JavaSelection;
import dev.surmise.ui.SelectedFiles;
import dev.surmise.ui.infer.run.InferJob;
import dev.surmise.ui.infer.wizard.InferWizard;
import dev.surmise.ui.wizard.Wizards;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the wizard for the selected logs or class. */
public final class InferHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        try {
            wizard(event, page)
                    .ifPresentOrElse(
                            it -> Wizards.open(page, it, HelpPage.INFER),
                            () -> Failures.tell(
                                    InferJob.REFUSED, "Select one or more logs of a project, or a Java class."));
        } catch (JavaModelException e) {
            Failures.tell(InferJob.REFUSED, "The selected class cannot be read: " + e.getMessage());
        }
        return null;
    }

    private static Optional<InferWizard> wizard(ExecutionEvent event, IWorkbenchPage page) throws JavaModelException {
        Optional<IJavaElement> element = javaElement(event);
        if (element.isPresent()) {
            return JavaSelection.type(element.get(), page, page.getActivePart() instanceof IEditorPart)
                    .map(type -> InferWizard.forClass(page, element.get().getJavaProject(), type));
        }
        return Optional.of(SelectedFiles.all(event))
                .filter(logs -> !logs.isEmpty())
                .map(logs -> InferWizard.forLogs(page, logs));
    }

    /** A class, its file or one of its members. */
    private static Optional<IJavaElement> javaElement(ExecutionEvent event) {
        IJavaElement element = HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? JavaUI.getEditorInputTypeRoot(editor.getEditorInput())
                : Adapters.adapt(
                        HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IJavaElement.class);
        return Optional.ofNullable(element).filter(it -> it instanceof ITypeRoot || it instanceof IMember);
    }
}
