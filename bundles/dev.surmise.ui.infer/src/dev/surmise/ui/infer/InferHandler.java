package dev.surmise.ui.infer;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.JavaSelection;
import dev.surmise.ui.infer.wizard.InferWizard;
import dev.surmise.ui.wizard.Wizards;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaModelException;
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
                                    InferWizard.TITLE, "Select one or more logs of a project, or a Java class."));
        } catch (JavaModelException e) {
            Failures.tell(InferWizard.TITLE, "The selected class cannot be read: " + e.getMessage());
        }
        return null;
    }

    private static Optional<InferWizard> wizard(ExecutionEvent event, IWorkbenchPage page) throws JavaModelException {
        Optional<IJavaElement> element = Selected.javaElement(event);
        if (element.isPresent()) {
            return JavaSelection.type(element.get(), page, page.getActivePart() instanceof IEditorPart)
                    .map(type -> InferWizard.forClass(page, element.get().getJavaProject(), type));
        }
        return Optional.of(Selected.files(event))
                .filter(logs -> !logs.isEmpty())
                .map(logs -> InferWizard.forLogs(page, logs));
    }
}
