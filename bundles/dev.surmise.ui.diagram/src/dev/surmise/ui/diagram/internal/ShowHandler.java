package dev.surmise.ui.diagram.internal;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Handles Show Diagram and Step Through Scenario. */
public final class ShowHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        boolean step = event.getCommand().getId().equals("dev.surmise.ui.stepScenario");
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        DiagramView.reveal(page).ifPresent(view -> {
            view.follower()
                    .choose(
                            Optional.ofNullable(event.getParameter("automaton")),
                            Optional.ofNullable(event.getParameter("regex")),
                            step,
                            Optional.ofNullable(event.getParameter("scenario")));
            if (step) {
                page.activate(view);
            }
        });
        return null;
    }
}
