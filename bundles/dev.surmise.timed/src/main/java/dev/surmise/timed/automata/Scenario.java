package dev.surmise.timed.automata;

import dev.surmise.core.Printable;
import dev.surmise.core.time.Time;
import java.util.List;

/**
 * One run, with everything that happens in it: {@code fail? opened! wait 31s succeed? closed!}. Time passes only in a
 * wait, and in silence. An output that is due must be the next step.
 */
public record Scenario(String name, List<Step> steps) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** One thing that happens. */
    public sealed interface Step {
        /** As a message shows it, on one line. Names are not quoted. */
        String text();
    }

    /** The system is given an input. */
    public record Input(String name) implements Step {
        @Override
        public String text() {
            return Printable.visible(name) + "?";
        }
    }

    /** The system shows an output, now. */
    public record Output(String name) implements Step {
        @Override
        public String text() {
            return Printable.visible(name) + "!";
        }
    }

    /** Time passes, and no output comes before its end. */
    public record Wait(Time time) implements Step {
        @Override
        public String text() {
            return "wait " + time;
        }
    }
}
