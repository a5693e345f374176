package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds two runs of a log that no deterministic system can both have made. */
final class Contradictions {
    private Contradictions() {}

    /** What a run did next, and how long after the event before. Without an output, it was silent for so long. */
    private record Sighting(Time after, Optional<String> output, String run, int line) {
        boolean rulesOut(Sighting other) {
            return other.output.isPresent()
                    && (output.isPresent()
                            ? !output.equals(other.output) || !after.equals(other.after)
                            : after.compareTo(other.after) >= 0);
        }

        String describe() {
            String what = output.map(name -> "gives " + name + "! " + (after.isZero() ? "at once" : "after " + after))
                    .orElse(after.isZero() ? "gives no output at once" : "is silent for " + after);
            return "run '" + run + "' " + what + " (line " + line + ")";
        }
    }

    private record Branch(int history, Time after, Scenario.Step event) {}

    static void requireNone(List<LoggedRun> runs) throws BadInputException {
        Map<Branch, Integer> histories = new HashMap<>();
        Map<Integer, Sighting> known = new HashMap<>();
        for (LoggedRun run : runs) {
            List<Scenario.Step> steps = run.scenario().steps();
            int history = 0;
            Time after = Time.ZERO;
            for (int i = 0; i <= steps.size(); i++) {
                Scenario.Step step = i < steps.size() ? steps.get(i) : null;
                if (step instanceof Scenario.Wait wait) {
                    after = after.plus(wait.time());
                    continue;
                }
                Optional<String> output =
                        step instanceof Scenario.Output it ? Optional.of(it.name()) : Optional.empty();
                Sighting sighting = new Sighting(after, output, run.scenario().name(), run.line(i));
                known.put(history, moreTelling(known.get(history), sighting));
                if (step != null) {
                    Branch branch = new Branch(history, after, step);
                    histories.putIfAbsent(branch, histories.size() + 1);
                    history = histories.getOrDefault(branch, 0);
                    after = Time.ZERO;
                }
            }
        }
    }

    /** An output tells more than silence, and a long silence more than a short one. */
    private static Sighting moreTelling(@Nullable Sighting earlier, Sighting later) throws BadInputException {
        if (earlier == null) {
            return later;
        }
        if (earlier.rulesOut(later) || later.rulesOut(earlier)) {
            throw new BadInputException(
                    "contradictory-runs",
                    "Two runs contradict each other. After the same events at the same times, " + earlier.describe()
                            + ", but " + later.describe() + ". If the log's times are noisy, give a tolerance.",
                    new Problem.Range(later.line, 1, 0, 0));
        }
        return earlier.output.isEmpty() && (later.output.isPresent() || later.after.compareTo(earlier.after) > 0)
                ? later
                : earlier;
    }
}
