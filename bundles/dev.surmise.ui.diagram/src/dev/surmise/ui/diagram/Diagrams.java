package dev.surmise.ui.diagram;

import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.diagram.internal.DiagramView;
import org.eclipse.ui.IWorkbenchPage;

/** Lets other parts of Surmise use the Diagram view. */
public final class Diagrams {
    public static final String VIEW_ID = "dev.surmise.ui.diagram.view";

    private Diagrams() {}

    /**
     * Makes the view visible without taking the focus. The exhibit stays until the user next edits or moves the caret
     * in a specification. Call it on the UI thread, as often as you like: exhibits that layout has no time for are
     * skipped, but never the last.
     */
    public static void show(IWorkbenchPage page, Exhibit exhibit) {
        DiagramView.reveal(page).ifPresent(view -> view.show(exhibit));
    }

    /**
     * The same for a state machine. While its name stays, so do the zoom and the user's choice of edges to hide.
     *
     * @param note shown in brackets after its name, unless it is empty
     */
    public static void show(IWorkbenchPage page, NamedMachine machine, String note) {
        DiagramView.reveal(page).ifPresent(view -> view.show(machine, note));
    }
}
