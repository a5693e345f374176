package dev.surmise.ui.diagram.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.ui.Latest;
import dev.surmise.ui.diagram.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** The canvas and the bars below it. It lays exhibits out in the background, and shows them when they are ready. */
final class Stage {
    private final DiagramCanvas canvas;
    private final StepBar steps;
    private final RareEdgeBar rareEdges;
    private final Consumer<String> caption;
    private final Latest<Subject, Runnable> layouts = new Latest<>(
            "Laying out the diagram", this::layOut, (subject, showResult) -> showResult.run(), this::showMessage);

    private Optional<Subject> shown = Optional.empty();
    private Optional<Element> selection = Optional.empty();
    private String note = "";

    /** Only the layout job uses this. */
    private Optional<Scene> lastLaidOut = Optional.empty();

    Stage(Composite parent, Consumer<String> caption) {
        this.caption = caption;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        canvas = new DiagramCanvas(parent);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas.control());
        steps = new StepBar(parent, canvas::emphasize);
        rareEdges = new RareEdgeBar(parent, drawing -> replace(new Subject.Machine(drawing), Optional.empty()));
        canvas.onStep(steps::move);
        parent.addDisposeListener(event -> layouts.cancel());
        warmUp();
    }

    /** Loading ELK takes longer than most layouts, and can happen while the first text is still being read. */
    private static void warmUp() {
        var node = new Graph.Node("", true, Change.NONE);
        var graph = new Graph("", List.of(node, node), List.of(new Graph.Link(0, 1, false, List.of(), Change.NONE)));
        ICoreRunnable layOut = monitor -> Scene.of(graph, Cancellation.NEVER);
        Job.createSystem("Preparing the diagram", layOut).schedule();
    }

    DiagramCanvas canvas() {
        return canvas;
    }

    StepBar steps() {
        return steps;
    }

    Optional<Exhibit> shown() {
        return shown.flatMap(it -> it instanceof Subject.Timed timed ? Optional.of(timed.exhibit()) : Optional.empty());
    }

    RareEdgeBar rareEdges() {
        return rareEdges;
    }

    Optional<MachineDrawing> shownMachine() {
        return shown.flatMap(Stage::drawing);
    }

    /** Without the edges that the user has hidden. */
    Subject.Machine subject(NamedMachine machine) {
        return new Subject.Machine(rareEdges.drawing(machine));
    }

    /** Lets a layout in progress finish first. */
    void queue(Subject subject) {
        selection = Optional.empty();
        note("");
        rareEdges.show(drawing(subject));
        layouts.queue(subject);
    }

    /** Cancels a layout in progress. */
    void replace(Subject subject, Optional<Element> selected) {
        selection = selected;
        if (shown.isEmpty()) {
            canvas.showMessage("Drawing " + Printable.visible(subject.title()) + "…");
        }
        rareEdges.show(drawing(subject));
        layouts.replace(subject);
    }

    void clear(String message) {
        rareEdges.show(Optional.empty());
        layouts.cancel();
        showMessage(message);
    }

    private void showMessage(String message) {
        shown = Optional.empty();
        steps.show(shown());
        canvas.showMessage(message);
        note("");
    }

    /** Says something about the picture, after its title. */
    void note(String text) {
        note = text;
        caption.accept(shown.map(it -> Printable.visible(it.title()) + (note.isEmpty() ? "" : " (" + note + ")"))
                .orElse(""));
    }

    /** Returns what the UI thread is to do with the result. */
    private Runnable layOut(Subject subject, Cancellation cancellation) {
        Graph graph;
        try {
            graph = subject.graph();
        } catch (BadInputException e) {
            return () -> showMessage(e.problems().get(0).message());
        }
        Optional<String> refusal = Scene.refusal(graph);
        if (refusal.isPresent()) {
            return () -> showMessage(refusal.get());
        }
        Scene scene = lastLaidOut.filter(it -> it.graph().equals(graph)).orElseGet(() -> Scene.of(graph, cancellation));
        lastLaidOut = Optional.of(scene);
        return () -> accept(subject, scene);
    }

    private void accept(Subject subject, Scene scene) {
        shown = Optional.of(subject);
        canvas.show(scene, selection);
        steps.show(shown());
        note(note);
    }

    private static Optional<MachineDrawing> drawing(Subject subject) {
        return subject instanceof Subject.Machine machine ? Optional.of(machine.drawing()) : Optional.empty();
    }
}
