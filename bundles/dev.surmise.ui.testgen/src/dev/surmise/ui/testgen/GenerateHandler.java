package dev.surmise.ui.testgen;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.testgen.request.Scopes;
import dev.surmise.ui.testgen.wizard.GeneratePage;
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
            new GeneratePage(Scopes.of(event)).open(page, "Generate Tests", HelpPage.TESTS_DIALOG);
        } catch (CoreException e) {
            Failures.tell("Cannot Generate Tests", e.getMessage());
        }
        return null;
    }
}
