package dev.surmise.timed.logs;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The runs of a log, in the order in which they begin.
 *
 * @param warnings what the reader had to assume
 */
public record TimedLog(List<LoggedRun> runs, List<Problem> warnings) {
    public static final TimedLog EMPTY = new TimedLog(List.of(), List.of());

    public TimedLog {
        runs = List.copyOf(runs);
        warnings = List.copyOf(warnings);
    }

    public List<Scenario> scenarios() {
        return runs.stream().map(LoggedRun::scenario).toList();
    }

    /** In the order in which they first occur. */
    public List<String> inputs() {
        return steps(Scenario.Input.class).map(Scenario.Input::name).distinct().toList();
    }

    /** Whether its times have units, or empty if no time passes in it. */
    public Optional<Boolean> physical() {
        return steps(Scenario.Wait.class).map(wait -> wait.time().physical()).findFirst();
    }

    /**
     * Refuses times with a unit for something without one, and the reverse.
     *
     * @param owner whose times these are held against, such as "spec"
     */
    public void requireFit(boolean physical, String owner) throws BadInputException {
        if (physical().orElse(physical) != physical) {
            throw new BadInputException(
                    "log-unit",
                    physical
                            ? "The log's times are plain numbers, but the " + owner
                                    + "'s have units. Name the log's time unit, one of " + Unit.symbols() + "."
                            : "The log's times have units, but the " + owner + "'s are plain numbers.");
        }
    }

    /** Refuses a log whose outputs are not on time, since an automaton that explains it would describe the noise. */
    public void requireExactTimes() throws BadInputException {
        new Noise(this).requireNone();
    }

    /** This log with each output moved, by the tolerance at most, to where a timer would have put it. */
    public TimedLog withoutNoise(Time tolerance) throws BadInputException {
        if (tolerance.isZero()) {
            return this;
        }
        requireFit(tolerance.physical(), "tolerance");
        return new Noise(this).removed(tolerance);
    }

    /** Refuses two runs that had the same inputs at the same times, but not the same outputs. */
    public void requireConsistent() throws BadInputException {
        Contradictions.requireNone(runs);
    }

    private <T extends Scenario.Step> Stream<T> steps(Class<T> kind) {
        return runs.stream()
                .flatMap(run -> run.scenario().steps().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
