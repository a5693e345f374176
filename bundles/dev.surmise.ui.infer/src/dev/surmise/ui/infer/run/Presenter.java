package dev.surmise.ui.infer.run;

import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.ui.Failures;
import dev.surmise.ui.diagram.Diagrams;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;

/** Shows one inference in the workbench. Its job calls it. */
final class Presenter {
    private final IWorkbenchPage page;
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final String name;
    private Optional<StateMachine> drawn = Optional.empty();

    Presenter(IWorkbenchPage page, String name) {
        this.page = page;
        this.name = name;
    }

    void improve(StateMachine best) {
        if (!drawn.equals(Optional.of(best))) {
            boolean first = drawn.isEmpty();
            drawn = Optional.of(best);
            inWindow(() -> {
                if (mayDraw(first)) {
                    Diagrams.show(page, new NamedMachine(name, best), "the best so far");
                }
            });
        }
    }

    /** Opens the file, and hands the Diagram view over to its editor. */
    void finish(IFile file) {
        boolean first = drawn.isEmpty();
        inWindow(() -> {
            try {
                IDE.openEditor(page, file);
                if (mayDraw(first)) {
                    page.getWorkbenchWindow()
                            .getService(IHandlerService.class)
                            .executeCommand("dev.surmise.ui.showDiagram", null);
                }
            } catch (PartInitException | CommandException e) {
                Failures.unexpected(file.getName() + " could not be shown.", e);
            }
        });
    }

    /** The view comes up once. If the user then hides it, it stays hidden. */
    private boolean mayDraw(boolean first) {
        return first || page.isPartVisible(page.findView(Diagrams.VIEW_ID));
    }

    private void inWindow(Runnable action) {
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                if (List.of(PlatformUI.getWorkbench().getWorkbenchWindows()).contains(page.getWorkbenchWindow())) {
                    action.run();
                }
            });
        }
    }
}
