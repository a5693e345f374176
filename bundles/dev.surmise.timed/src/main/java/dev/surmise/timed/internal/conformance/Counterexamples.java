package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.FailedTest;
import dev.surmise.timed.internal.observation.Shortening;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.observation.Tester;
import java.util.List;
import java.util.Optional;

/** Makes a counterexample plain. The trials are observations too: they show the search which inputs and delays matter. */
final class Counterexamples {
    private final Tester tester;
    private final State hypothesis;
    private final Pace pace;

    Counterexamples(Tester tester, State hypothesis, Pace pace) {
        this.tester = tester;
        this.hypothesis = hypothesis;
        this.pace = pace;
    }

    /** Without the steps and the delays that it does not need. */
    Trace shortened(Trace counterexample) throws FailedTest {
        return quickened(tester.ask(Shortening.dropSteps(upToFailure(counterexample), this::refutes)));
    }

    /** Without the delays that it does not need, which would tempt the search to explain it with a guard. */
    private Trace quickened(Trace counterexample) throws FailedTest {
        List<Stimulus> test = upToFailure(counterexample);
        int last = test.size() - 1;
        List<Stimulus> quick = Shortening.cutDelays(
                test, step -> step == last ? Long.MAX_VALUE / 8 : pace.offset(step), this::refutes);
        return quick.equals(test) ? counterexample : tester.ask(quick);
    }

    Optional<List<Stimulus>> refutes(List<Stimulus> test) throws FailedTest {
        return Optional.of(tester.ask(test))
                .filter(trace -> !hypothesis.passes(trace))
                .map(this::upToFailure);
    }

    List<Stimulus> upToFailure(Trace trace) {
        return Stimulus.repeating(hypothesis.upToFailure(trace));
    }
}
