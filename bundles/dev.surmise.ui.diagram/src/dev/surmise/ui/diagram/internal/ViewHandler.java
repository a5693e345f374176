package dev.surmise.ui.diagram.internal;

import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Handles the commands that act on the open view. */
public final class ViewHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        if (page.findView(Diagrams.VIEW_ID) instanceof DiagramView view) {
            DiagramCanvas canvas = view.canvas();
            String command = event.getCommand().getId();
            switch (command.substring(command.lastIndexOf('.') + 1)) {
                case "zoomIn" -> canvas.zoom(1);
                case "zoomOut" -> canvas.zoom(-1);
                case "fit" -> canvas.fit();
                case "nextStep" -> view.steps().move(1);
                case "previousStep" -> view.steps().move(-1);
                case "export" ->
                    canvas.scene()
                            .ifPresent(scene -> Export.ask(
                                    view.getSite().getShell(),
                                    scene,
                                    view.shown().map(Exhibit::automaton)));
                default -> throw new ExecutionException("The Diagram view has no command " + command);
            }
        }
        return null;
    }
}
