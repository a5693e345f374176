package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs that the system may once have made: those of a log, or tests of earlier code. They are never believed. Where one
 * disagrees with a hypothesis, the system is asked, and so either the hypothesis is refuted or the run is stale.
 */
public final class Hearsay {
    /** One change in the code makes many runs stale, so only a few that disagree in the same way are tried. */
    private static final int TRIES = 3;

    private Hearsay() {}

    private record Dispute(int location, int lastAction, int action) {}

    /** A run of the system that the hypothesis fails, if these runs lead to one. */
    public static Optional<Trace> against(Genome hypothesis, List<Trace> runs, Tester tester) throws FailedTest {
        State state = new State(hypothesis);
        tester.expect(new State(hypothesis)::passes);
        List<Trace> disputed = runs.stream()
                .filter(run -> !state.passes(run))
                .map(state::upToFailure)
                .filter(run -> run.longestSilence() <= tester.horizon())
                .distinct()
                .sorted(Comparator.comparingInt(Trace::length))
                .toList();
        Map<Dispute, Integer> tries = new HashMap<>();
        for (Trace run : disputed) {
            int position = state.explain(run);
            Dispute dispute = new Dispute(
                    state.location(),
                    position == 0 ? Trace.END : run.action(position - 1),
                    run.isOutput(position) ? run.action(position) : Trace.END);
            if (tries.merge(dispute, 1, Integer::sum) <= TRIES) {
                Trace answer = tester.ask(Stimulus.repeating(run));
                if (!state.passes(answer)) {
                    return Optional.of(answer);
                }
            }
        }
        return Optional.empty();
    }
}
