package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Element;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.ui.diagram.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** The canvas and the stepping bar. It lays exhibits out in the background, and shows them when they are ready. */
final class Stage {
    private final DiagramCanvas canvas;
    private final StepBar steps;
    private final Consumer<String> caption;
    private final Latest<Exhibit, Runnable> layouts =
            new Latest<>("Laying out the diagram", this::layOut, (exhibit, showResult) -> showResult.run());

    private Optional<Exhibit> shown = Optional.empty();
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
        return shown;
    }

    /** Lets a layout in progress finish first. */
    void queue(Exhibit exhibit) {
        selection = Optional.empty();
        note("");
        layouts.queue(exhibit);
    }

    /** Cancels a layout in progress. */
    void replace(Exhibit exhibit, Optional<Element> selected) {
        selection = selected;
        if (shown.isEmpty()) {
            canvas.showMessage("Drawing " + Phrase.visible(exhibit.title()) + "...");
        }
        layouts.replace(exhibit);
    }

    void clear(String message) {
        layouts.cancel();
        showMessage(message);
    }

    private void showMessage(String message) {
        shown = Optional.empty();
        steps.show(shown);
        canvas.showMessage(message);
        note("");
    }

    /** Says something about the picture, after its title. */
    void note(String text) {
        note = text;
        caption.accept(shown.map(it -> Phrase.visible(it.title()) + (note.isEmpty() ? "" : " (" + note + ")"))
                .orElse(""));
    }

    /** Returns what the UI thread is to do with the result. */
    private Runnable layOut(Exhibit exhibit, Cancellation cancellation) {
        Graph graph = exhibit.before()
                .map(before -> TimedGraphs.of(exhibit.automaton(), before))
                .orElseGet(() -> TimedGraphs.of(exhibit.automaton()));
        Optional<String> refusal = Scene.refusal(graph);
        if (refusal.isPresent()) {
            return () -> showMessage(refusal.get());
        }
        Scene scene = lastLaidOut.filter(it -> it.graph().equals(graph)).orElseGet(() -> Scene.of(graph, cancellation));
        lastLaidOut = Optional.of(scene);
        return () -> accept(exhibit, scene);
    }

    private void accept(Exhibit exhibit, Scene scene) {
        shown = Optional.of(exhibit);
        canvas.show(scene, selection);
        steps.show(shown);
        note(note);
    }
}
