package dev.surmise.ui.testgen;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.testgen.request.Scopes;
import dev.surmise.ui.testgen.wizard.GenerateWizard;
import dev.surmise.ui.wizard.Wizards;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the dialog for what is selected. */
public final class GenerateHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        try {
            Wizards.open(page, new GenerateWizard(page, Scopes.of(event)), HelpPage.TESTS_DIALOG);
        } catch (CoreException e) {
            Failures.tell(GenerateWizard.TITLE, e.getMessage());
        }
        return null;
    }
}
