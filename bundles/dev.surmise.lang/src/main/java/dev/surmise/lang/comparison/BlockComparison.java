package dev.surmise.lang.comparison;

import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one automaton or regex differs between two versions.
 *
 * @param summary lines for the user, without a break after the last
 * @param caveat why the result is less than a proof
 */
public record BlockComparison(
        String name, Result result, String summary, Optional<String> caveat, Side first, Side second) {
    /** What is known. */
    public enum Result {
        SAME,
        DIFFERENT,
        /** Automata with too many zones. */
        UNDECIDED
    }

    /**
     * One version of the block.
     *
     * @param run what its automaton does in the test that tells the two apart
     */
    public record Side(String label, Optional<TimedAutomaton> automaton, Optional<Scenario> run) {
        Side(String label) {
            this(label, Optional.empty(), Optional.empty());
        }
    }

    /** The summary, and each side's run as a scenario to paste. */
    public String report() {
        return summary + "\n"
                + Stream.concat(first.run().stream(), second.run().stream())
                        .map(Specifications::print)
                        .collect(Collectors.joining());
    }
}
