package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** The Diagram view. */
public final class DiagramView extends ViewPart {
    private Stage stage;
    private Follower follower;

    /** Makes the view visible, without giving it the focus. */
    public static Optional<DiagramView> reveal(IWorkbenchPage page) {
        try {
            return page.showView(Diagrams.VIEW_ID, null, IWorkbenchPage.VIEW_VISIBLE) instanceof DiagramView view
                    ? Optional.of(view)
                    : Optional.empty();
        } catch (PartInitException e) {
            Failures.unexpected("The Diagram view could not be opened.", e);
            return Optional.empty();
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        HelpPage.DIAGRAM.attach(parent);
        stage = new Stage(parent, this::setContentDescription);
        follower = new Follower(getSite().getPage(), stage);
        parent.addDisposeListener(event -> follower.dispose());
    }

    @Override
    public void setFocus() {
        canvas().control().setFocus();
    }

    public void show(Exhibit exhibit) {
        follower.pause();
        stage.queue(new Subject.Timed(exhibit));
    }

    public void show(NamedMachine machine, String note) {
        follower.pause();
        stage.queue(stage.subject(machine));
        stage.note(note);
    }

    /** The state machine that is on the screen, if one is. */
    public Optional<NamedMachine> shownMachine() {
        return stage.shownMachine().map(MachineDrawing::named);
    }

    public RareEdgeBar rareEdges() {
        return stage.rareEdges();
    }

    /** What is on the screen, which can lag behind what was asked for. */
    public Optional<Exhibit> shown() {
        return stage.shown();
    }

    public DiagramCanvas canvas() {
        return stage.canvas();
    }

    public StepBar steps() {
        return stage.steps();
    }

    Follower follower() {
        return follower;
    }
}
