package dev.surmise.ui.diagram.internal;

import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;

/** The words of the stepping bar, with their styles. */
final class StepText {
    private static final String CROSS = "\u2717";

    private final StringBuilder text = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();

    private StepText() {}

    /** One style for the start and one for each step, so that a style's index is a place in the run. */
    static StepText steps(Stepping run) {
        var words = new StepText();
        words.add("start", Ink.RESET);
        List<Scenario.Step> steps = run.scenario().steps();
        int failing = run.playback().failure().map(Playback.Failure::step).orElse(-1);
        for (int i = 0; i < steps.size(); i++) {
            Phrase phrase = phrase(steps.get(i));
            Ink ink = i == failing ? Ink.FAILURE : i < run.last() ? phrase.ink() : Ink.REMOVED;
            words.add((i == failing ? CROSS + " " : "") + phrase.text(), ink);
        }
        if (failing == steps.size()) {
            words.add(CROSS + " end", Ink.FAILURE);
        }
        StyleRange current = words.styles.get(run.position());
        current.background = current.foreground;
        current.foreground = Palette.themed(Ink.PAPER);
        return words;
    }

    static StepText status(Stepping run) {
        var words = new StepText();
        words.line(run.state(), Ink.TEXT).fontStyle = SWT.BOLD;
        words.line("\nPath: " + run.path(), Ink.PATH);
        run.failure().ifPresent(reason -> words.line("\n" + CROSS + " " + reason, Ink.FAILURE));
        return words;
    }

    void showIn(StyledText widget) {
        if (!widget.getText().contentEquals(text)) {
            widget.setText(text.toString());
        }
        widget.setStyleRanges(styles.toArray(StyleRange[]::new));
    }

    int offsetOf(int position) {
        return styles.get(position).start;
    }

    int positionAt(int offset) {
        return (int) styles.stream().filter(style -> style.start <= offset).count() - 1;
    }

    /** A line never breaks inside a step. */
    private void add(String step, Ink ink) {
        line((" " + step + " ").replace(' ', '\u00a0'), ink);
        text.append(' ');
    }

    private StyleRange line(String words, Ink ink) {
        var style = new StyleRange(text.length(), words.length(), Palette.themed(ink), null);
        styles.add(style);
        text.append(words);
        return style;
    }

    private static Phrase phrase(Scenario.Step step) {
        Ink ink = step instanceof Scenario.Input ? Ink.INPUT : step instanceof Scenario.Output ? Ink.OUTPUT : Ink.GUARD;
        return new Phrase(step.text(), ink, Phrase.Face.PLAIN);
    }
}
