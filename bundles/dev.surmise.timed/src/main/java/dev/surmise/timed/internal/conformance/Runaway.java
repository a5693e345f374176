package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Signs that a system has no timed automaton that a person could read, so that learning would never end. */
public final class Runaway {
    private static final int HIGHEST_COUNT = 24;
    private static final int MOST_PIECES = 16;
    private static final int MOST_LOCATIONS = 1000;
    private static final int SPARE_ROUNDS = 800;
    private static final int ROUNDS_PER_EDGE = 6;

    private Runaway() {}

    /** An input, and how often it came. */
    public record Count(int input, int times) {}

    /**
     * An input that a counterexample has very often, where it is the number that matters: either the hypothesis has
     * been adding a location for each, or the counterexample is one even if no time passes.
     */
    public static Optional<Count> counter(Genome hypothesis, Trace counterexample, Tester tester) throws FailedTest {
        State state = new State(hypothesis);
        Trace run = state.upToFailure(counterexample);
        int[] times = new int[hypothesis.inputs()];
        IntStream.range(0, run.length()).filter(run::isInput).forEach(position -> times[run.action(position)]++);
        int input = IntStream.range(0, times.length)
                .reduce((a, b) -> times[b] > times[a] ? b : a)
                .orElseThrow();
        if (times[input] <= HIGHEST_COUNT) {
            return Optional.empty();
        }
        BitSet advanced = new BitSet();
        state.restart();
        for (int position = 0; position >= 0 && position < run.length(); ) {
            int from = state.location();
            boolean counted = run.action(position) == input;
            position = state.step(run, position);
            if (counted && state.location() != from) {
                advanced.set(from);
            }
        }
        List<Stimulus> atOnce = Stimulus.repeating(run).stream()
                .map(step -> step.hasInput() ? step.withDelay(0) : step)
                .toList();
        boolean counts = advanced.cardinality() >= HIGHEST_COUNT
                || (advanced.cardinality() < HIGHEST_COUNT / 4 && !state.passes(tester.ask(atOnce)));
        return counts ? Optional.of(new Count(input, times[input])) : Optional.empty();
    }

    /** Whether the hypothesis has outgrown all use, or goes on changing without getting anywhere. */
    public static boolean neverSettles(Genome hypothesis, int rounds) {
        boolean guardsEverywhere =
                hypothesis.cuts() > MOST_PIECES / 2 + hypothesis.size() * hypothesis.inputs() * hypothesis.clocks();
        return hypothesis.size() > MOST_LOCATIONS
                || (rounds > SPARE_ROUNDS / 2 && guardsEverywhere)
                || rounds > SPARE_ROUNDS + ROUNDS_PER_EDGE * hypothesis.edges()
                || hypothesis.locations().stream()
                        .anyMatch(location -> IntStream.range(0, location.inputs())
                                .anyMatch(input ->
                                        location.rule(input).pieces().size() > MOST_PIECES * hypothesis.clocks()));
    }
}
