package dev.surmise.ui.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.eclipse.ui.services.IEvaluationService;

/** The commands that a report's view handles, among them Undo and Redo of changes to the workspace. */
public final class ViewCommands {
    private final IViewSite site;
    private final IHandlerService window;
    private final UndoRedoActionGroup undo;
    private final List<Command> commands = new ArrayList<>();
    private final List<IHandlerActivation> activations = new ArrayList<>();

    private static final class Command extends AbstractHandler {
        private final BooleanSupplier possible;
        private final Consumer<ExecutionEvent> action;

        Command(BooleanSupplier possible, Consumer<ExecutionEvent> action) {
            this.possible = possible;
            this.action = action;
            update();
        }

        /** Says whether that changed anything. */
        boolean update() {
            boolean was = isEnabled();
            setBaseEnabled(possible.getAsBoolean());
            return was != isEnabled();
        }

        @Override
        public Object execute(ExecutionEvent event) {
            action.accept(event);
            return null;
        }
    }

    public ViewCommands(IViewSite site) {
        this.site = site;
        window = site.getWorkbenchWindow().getService(IHandlerService.class);
        undo = new UndoRedoActionGroup(site, ResourcesPlugin.getWorkspace().getAdapter(IUndoContext.class), true);
        undo.fillActionBars(site.getActionBars());
    }

    /** For the toolbar, which can be used while another part is active. */
    public void add(String id, BooleanSupplier possible, Runnable action) {
        addWithEvent(id, possible, event -> action.run());
    }

    /** The same for a command with parameters. */
    public void addWithEvent(String id, BooleanSupplier possible, Consumer<ExecutionEvent> action) {
        activations.add(window.activateHandler(id, command(possible, action)));
    }

    public void addCopy(BooleanSupplier possible, Runnable action) {
        site.getService(IHandlerService.class)
                .activateHandler(IWorkbenchCommandConstants.EDIT_COPY, command(possible, event -> action.run()));
    }

    /** Asks each command whether it is possible now. */
    public void update() {
        if (commands.stream().filter(Command::update).count() > 0) {
            // Tool bar buttons do not follow their handlers by themselves.
            site.getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_PART_NAME);
        }
    }

    public void dispose() {
        window.deactivateHandlers(activations);
        undo.dispose();
    }

    private Command command(BooleanSupplier possible, Consumer<ExecutionEvent> action) {
        Command command = new Command(possible, action);
        commands.add(command);
        return command;
    }
}
