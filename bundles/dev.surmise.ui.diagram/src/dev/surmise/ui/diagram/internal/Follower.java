package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Printable;
import dev.surmise.diagram.Element;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.ui.Latest;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.diagram.Exhibit;
import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;

/** Decides from the editor's text and caret what the view shows. */
final class Follower implements EditorWatch.Listener {
    /** A burst of keys is read once. */
    private static final int PAUSE_MILLIS = 100;

    private static final String STALE = "not updated, as the text has errors";
    private static final String INCOMPLETE = "may be incomplete, as the text has errors";
    private static final String NO_SCENARIO = "has no scenario to step through";

    private final Display display = Display.getCurrent();
    private final Stage stage;
    private final EditorWatch watch;
    private final Latest<String, Reading> reader;
    private final Runnable refresh = this::refresh;

    /** Empty from a change of the text until it has been read. */
    private Optional<Reading> reading = Optional.empty();

    /** What was last put on the stage from this editor. */
    private Optional<Sketch> drawn = Optional.empty();

    private Optional<MachineSketch> drawnMachine = Optional.empty();
    private Optional<String> chosenAutomaton = Optional.empty();
    private Optional<String> chosenScenario = Optional.empty();
    private Optional<String> chosenRegex = Optional.empty();
    private Optional<String> drawnRegex = Optional.empty();
    private boolean stepping;
    private boolean paused;
    private boolean revealing;

    Follower(IWorkbenchPage page, Stage stage) {
        this.stage = stage;
        reader = new Latest<>(
                "Reading the specification",
                (text, cancellation) -> Reading.of(text),
                (text, it) -> accept(it),
                stage::clear);
        watch = new EditorWatch(page, this);
        stage.canvas().onSelect(this::reveal);
        stage.canvas().onOpen(() -> watch.editor().filter(it -> !paused).ifPresent(page::activate));
        stage.steps().onClose(() -> stepping = false);
        watch.start();
        refresh();
    }

    void dispose() {
        watch.stop();
        reader.cancel();
        display.timerExec(-1, refresh);
    }

    /** Leaves the stage to someone else, until the user works in a specification again. */
    void pause() {
        paused = true;
        drawnMachine = Optional.empty();
        drawnRegex = Optional.empty();
        stepping = false;
    }

    /** Without a name, the caret decides. */
    void choose(Optional<String> automaton, Optional<String> regex, boolean step, Optional<String> scenario) {
        paused = false;
        chosenAutomaton = automaton;
        chosenRegex = regex;
        chosenScenario = scenario;
        stepping = step;
        drawn = Optional.empty();
        refresh();
    }

    @Override
    public void editorChanged() {
        drawnMachine = Optional.empty();
        drawn = Optional.empty();
        chosenRegex = Optional.empty();
        drawnRegex = Optional.empty();
        chosenAutomaton = Optional.empty();
        stepping = false;
        forgetText();
        display.timerExec(0, refresh);
    }

    @Override
    public void textChanged() {
        forgetText();
        caretMoved();
    }

    @Override
    public void caretMoved() {
        if (!revealing) {
            paused = false;
            chosenAutomaton = Optional.empty();
            chosenRegex = Optional.empty();
            display.timerExec(PAUSE_MILLIS, refresh);
        }
    }

    private void forgetText() {
        reading = Optional.empty();
        reader.cancel();
    }

    private void accept(Reading fresh) {
        reading = Optional.of(fresh);
        refresh();
    }

    private void refresh() {
        Optional<ITextEditor> editor = watch.editor();
        if (paused) {
            return;
        }
        if (editor.isEmpty()) {
            stage.clear("Open a .surmise file to see its automaton here.");
        } else if (reading.isEmpty()) {
            reader.replace(SpecEditors.document(editor.get()).get());
        } else {
            Reading text = reading.get();
            int caret = SpecEditors.caret(editor.get());
            chosenRegex
                    .flatMap(text::regexNamed)
                    .or(() -> text.regexAt(caret).filter(it -> chosenAutomaton.isEmpty()))
                    .ifPresentOrElse(it -> present(it.block()), () -> present(text, caret));
        }
    }

    private void present(RegexBlock block) {
        drawnMachine = Optional.empty();
        drawn = Optional.empty();
        stepping = false;
        Optional<Regex> regex = block.regex();
        if (regex.isPresent()) {
            drawnRegex = Optional.of(block.name());
            stage.replace(new Subject.Pattern(block.name(), regex.get()), Optional.empty());
            stage.note(block.mode() == Mode.MATCHES ? "" : "one match, without the text around it");
        } else if (block.pattern().isPresent() && drawnRegex.equals(Optional.of(block.name()))) {
            stage.note("not updated, as the pattern has an error");
        } else {
            drawnRegex = Optional.empty();
            stage.clear(
                    block.pattern().isPresent()
                            ? "The diagram appears once the error in the pattern is mended."
                            : Printable.visible(block.name()) + " has no pattern yet.");
        }
    }

    private void present(Reading text, int caret) {
        drawnRegex = Optional.empty();
        chosenAutomaton
                .map(text::machineNamed)
                .orElseGet(() -> text.machineAt(caret))
                .ifPresentOrElse(it -> present(it, text.isBroken(it), caret), () -> presentTimed(text, caret));
    }

    private void present(MachineSketch sketch, boolean broken, int caret) {
        drawn = Optional.empty();
        if (broken
                && drawnMachine
                        .filter(it -> it.named().name().equals(sketch.named().name()))
                        .isPresent()) {
            stage.note(STALE);
        } else {
            drawnMachine = Optional.of(sketch);
            Subject.Machine subject = stage.subject(sketch.named());
            stage.replace(subject, Places.elementAt(sketch, subject.drawing(), caret));
            stage.note(broken ? INCOMPLETE : stepping ? NO_SCENARIO : "");
        }
        stepping = false;
    }

    private void presentTimed(Reading text, int caret) {
        Optional<Sketch> sketch = chosenAutomaton.flatMap(text::automatonNamed).or(() -> text.automatonAt(caret));
        boolean broken = text.isBroken(sketch);
        boolean elsewhere = drawn.filter(old ->
                        sketch.filter(it -> !it.name().equals(old.name())).isPresent()
                                && text.automatonNamed(old.name()).isPresent())
                .isPresent();
        if (elsewhere) {
            stepping = false;
        }
        // While its only accepting location is being typed, a state machine looks like a timed automaton.
        drawnMachine = drawnMachine.filter(old -> broken
                && sketch.map(it -> it.name().equals(old.named().name()))
                        .orElse(text.machineNamed(old.named().name()).isEmpty()));
        if (broken && (drawnMachine.isPresent() || (drawn.isPresent() && !elsewhere))) {
            stage.note(STALE);
        } else if (sketch.flatMap(Sketch::automaton).isPresent()) {
            draw(sketch.get(), caret, broken);
        } else {
            drawn = Optional.empty();
            stage.clear(
                    broken
                            ? "The diagram appears once the errors in the text are mended."
                            : sketch.map(it -> Printable.visible(it.name())
                                            + " has no locations yet.\nWrite one, or press Learn above it.")
                                    .orElse("This file has no automaton yet."));
        }
    }

    private void draw(Sketch sketch, int caret, boolean broken) {
        drawn = Optional.of(sketch);
        Optional<Scenario> run = stepping ? scenario(sketch, caret) : Optional.empty();
        var exhibit = new Exhibit(sketch.name(), sketch.automaton().orElseThrow(), Optional.empty(), run);
        stage.replace(new Subject.Timed(exhibit), Places.elementAt(sketch, caret));
        stage.note(broken ? INCOMPLETE : stepping && run.isEmpty() ? NO_SCENARIO : "");
    }

    private Optional<Scenario> scenario(Sketch sketch, int caret) {
        Optional<Scenario> found = sketch.scenarios().stream()
                .map(Sketch.PlacedScenario::scenario)
                .filter(it -> chosenScenario.equals(Optional.of(it.name())))
                .findFirst()
                .or(() -> Places.scenarioAt(sketch, caret));
        chosenScenario = found.map(Scenario::name);
        return found;
    }

    private void reveal(Element element) {
        revealing = true;
        try {
            spanOf(element)
                    .ifPresent(span -> watch.editor().orElseThrow().selectAndReveal(span.offset(), span.length()));
        } finally {
            revealing = false;
        }
    }

    /** An element's text, unless the picture is not of the present text. */
    private Optional<Span> spanOf(Element element) {
        return reading.filter(it -> !paused)
                .flatMap(text -> drawn.filter(it -> text.automata().contains(it)
                                && stage.shown().map(Exhibit::automaton).equals(it.automaton()))
                        .flatMap(it -> Places.spanOf(it, element))
                        .or(() -> drawnMachine
                                .filter(text.machines()::contains)
                                .flatMap(sketch -> stage.shownMachine()
                                        .filter(it -> it.named().equals(sketch.named()))
                                        .map(it -> Places.spanOf(sketch, it, element)))));
    }
}
