package dev.surmise.ui.contracts;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.contracts.wizard.InferPage;
import dev.surmise.ui.testgen.request.Scopes;
import dev.surmise.ui.testgen.request.Subject;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the dialog for the class or the methods that are selected. */
public final class InferHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        try {
            new InferPage(one(Scopes.of(event).get(0).subjects()))
                    .open(page, "Infer Contracts", HelpPage.CONTRACTS_DIALOG);
        } catch (CoreException e) {
            Failures.tell("Cannot Infer Contracts", e.getMessage());
        }
        return null;
    }

    /** A file with several classes stands for the one that it is named after. */
    private static Subject one(List<Subject> subjects) throws CoreException {
        if (subjects.size() == 1) {
            return subjects.get(0);
        }
        return subjects.stream()
                .filter(it -> it.type().equals(it.type().getTypeRoot().findPrimaryType()))
                .filter(it -> subjects.stream()
                        .allMatch(other ->
                                other.type().getTypeRoot().equals(it.type().getTypeRoot())))
                .findFirst()
                .orElseThrow(() -> Failures.refusal("Select one class, or methods of one class."));
    }
}
