package dev.surmise.ui.diagram.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.diagram.regex.RegexGraphs;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.regex.Regex;
import dev.surmise.ui.diagram.Exhibit;

/** What the stage can draw. Equal subjects give the same picture. */
sealed interface Subject {
    String title();

    /** Can take a while, and refuses with a sentence for the user. */
    Graph graph() throws BadInputException;

    record Timed(Exhibit exhibit) implements Subject {
        @Override
        public String title() {
            return exhibit.title();
        }

        @Override
        public Graph graph() {
            return exhibit.before()
                    .map(before -> TimedGraphs.of(exhibit.automaton(), before))
                    .orElseGet(() -> TimedGraphs.of(exhibit.automaton()));
        }
    }

    record Machine(MachineDrawing drawing) implements Subject {
        @Override
        public String title() {
            return drawing.named().name();
        }

        @Override
        public Graph graph() {
            return drawing.graph();
        }
    }

    record Pattern(String title, Regex regex) implements Subject {
        @Override
        public Graph graph() throws BadInputException {
            return RegexGraphs.of(title, regex);
        }
    }
}
