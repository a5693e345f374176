package dev.surmise.timed.logs;

import dev.surmise.timed.automata.Scenario;
import java.util.List;

/**
 * One run of a log. The scenario has the run's name.
 *
 * @param lines the line of each step, and last the line where the run ends; a wait has the line that it leads up to
 */
public record LoggedRun(Scenario scenario, List<Integer> lines) {
    public LoggedRun {
        lines = LineNumbers.copyOf(lines);
        if (lines.size() != scenario.steps().size() + 1) {
            throw new IllegalArgumentException("Each step needs a line, and so does the end.");
        }
    }

    /** Steps count from 0, and their number stands for the end. */
    public int line(int step) {
        return lines.get(step);
    }
}
