package dev.surmise.timed.internal.observation;

import dev.surmise.timed.internal.genome.Alphabet;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs tests on the system, and keeps all that it sees. */
public final class Tester {
    private final SystemUnderTest system;
    private final Alphabet alphabet;
    private final Grid grid;
    private final Meter meter;
    private final List<Trace> runs = new ArrayList<>();
    private ObservationTree tree = new ObservationTree();
    private long horizon;
    private boolean reloading;

    public Tester(SystemUnderTest system, Alphabet alphabet, Grid grid, Meter meter) {
        this.system = system;
        this.alphabet = alphabet;
        this.grid = grid;
        this.meter = meter;
        this.horizon = grid.horizon();
    }

    /** The traces that each showed something new. */
    public List<Trace> observations() {
        return tree.traces();
    }

    /** The trace of each test that the system has finished, repeats included. */
    public List<Trace> runs() {
        return Collections.unmodifiableList(runs);
    }

    /** The longest wait. It shrinks if the system cannot wait that long. */
    public long horizon() {
        return horizon;
    }

    /** The answer to a test, from the system only if it is not yet known. */
    public Trace ask(List<Stimulus> test) throws FailedTest {
        Optional<Trace> known = tree.lookUp(test);
        return known.isPresent() ? known.get() : repeat(test, false);
    }

    /** Asks the system even if the answer is known, to see whether it stays the same. */
    public Trace repeat(List<Stimulus> test, boolean reloaded) throws FailedTest {
        meter.countTest(test.stream().filter(Stimulus::hasInput).count());
        try {
            if (reloaded || reloading) {
                system.reload();
            } else {
                system.reset();
            }
        } catch (SystemFailure failure) {
            throw new FailedTest(failure, List.of());
        }
        Trace trace = new Live().run(test);
        tree.add(trace);
        runs.add(trace);
        return trace;
    }

    /** Whether state may survive a reset that would not survive a reload. */
    public boolean mayLeak() {
        return system.reloadable() && !reloading;
    }

    /** From now on, reloads the system for each test. What it did before may rest on leaked state, and is dropped. */
    public void isolateTests() {
        reloading = true;
        tree = new ObservationTree();
        runs.clear();
    }

    private final class Live extends Execution {
        @Override
        int await(long until) throws SystemFailure {
            meter.check();
            SystemUnderTest.Reply reply = system.await(grid.time(until - now()));
            long passed = Math.min(until - now(), grid.ticks(reply.passed(), RoundingMode.HALF_UP));
            if (reply.output().isEmpty() && passed < until - now()) {
                horizon = Math.min(horizon, grid.roundBelow(passed));
            }
            advanceTo(now() + passed);
            return reply.output().map(alphabet::output).orElse(QUIET);
        }

        @Override
        void input(int input) throws SystemFailure {
            system.input(alphabet.inputs().get(input));
        }
    }
}
