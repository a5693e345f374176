package dev.surmise.timed.replay;

import dev.surmise.core.Printable;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import java.util.Optional;

/**
 * The first place where a system leaves a scenario.
 *
 * @param step the index of the scenario's step
 * @param expected that step, or empty if the scenario ends while an output is due
 * @param shown the system's output there, or empty if it was silent
 */
public record Difference(int step, Time at, Optional<Scenario.Step> expected, Optional<String> shown) {
    public String message() {
        String said = expected.map(it -> "has \"" + it.text() + '"').orElse("has ended");
        return "At step %d, after %s, the scenario %s, but the system shows %s."
                .formatted(
                        step + 1,
                        at.inParts(),
                        said,
                        shown.map(output -> '"' + Printable.visible(output) + "!\"")
                                .orElse("nothing"));
    }
}
