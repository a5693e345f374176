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
import java.util.Set;
import java.util.function.Predicate;

/** Runs tests on the system, and keeps all that it sees. */
public final class Tester {
    private final SystemUnderTest system;
    private final Alphabet alphabet;
    private final Grid grid;
    private final Meter meter;
    private final List<Trace> runs = new ArrayList<>();
    private final Repeats repeats = new Repeats();
    private Predicate<Trace> expected = trace -> false;
    private int cutShort;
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

    /** Says which answers would be no surprise. On the real clock, any other must come twice to be believed. */
    public void expect(Predicate<Trace> likely) {
        expected = likely;
    }

    /** Sentences for the report, on how the tests went and what they left out. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>(system.remarks());
        if (grid.realClock()) {
            remarks.add(repeats.summary());
            remarks.add("Not tested: times between steps of the resolution, the very instant of a boundary (> or >=),"
                    + " silences of more than " + grid.time(horizon) + ", and runs of more than " + system.mostSteps()
                    + " inputs and time-outs"
                    + (cutShort == 0 ? "." : ", where " + cutShort + " of the tests were cut short."));
        }
        return remarks;
    }

    /** The answer to a test, if it is known. */
    public Optional<Trace> recall(List<Stimulus> test) throws FailedTest {
        return tree.lookUp(test, system.mostSteps());
    }

    /** The answer to a test, from the system only if it is not yet known. */
    public Trace ask(List<Stimulus> test) throws FailedTest {
        Optional<Trace> known = recall(test);
        return known.isPresent() ? known.get() : repeat(test, false);
    }

    /** Asks the system even if the answer is known, to see whether it stays the same. */
    public Trace repeat(List<Stimulus> test, boolean reloaded) throws FailedTest {
        Trace trace = grid.realClock()
                ? repeats.believed(() -> run(test, reloaded), first -> expected.test(first) && tree.offer(first))
                : run(test, reloaded);
        tree.add(trace);
        runs.add(trace);
        return trace;
    }

    /**
     * After a contradiction, drops the answers that differ from a later one that came twice.
     *
     * @return whether that has resolved it
     */
    private boolean dropFlukes() {
        ObservationTree sound = new ObservationTree();
        int vouched = repeats.vouched();
        if (!grid.realClock() || !repeats.vouchFor(sound)) {
            return false;
        }
        int before = runs.size();
        runs.removeIf(run -> !sound.offer(run));
        repeats.countDisbelieved(before - runs.size());
        tree = sound;
        return runs.size() < before || repeats.vouched() < vouched;
    }

    private Trace run(List<Stimulus> test, boolean reloaded) throws FailedTest {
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
        Live live = new Live();
        Trace trace = live.run(test);
        cutShort += live.wasCutShort() ? 1 : 0;
        return trace;
    }

    /** Whether a failure was a contradiction that flukes or leaked state explain. If so, the tests can begin again. */
    public boolean recoversFrom(FailedTest failure) {
        if (failure.kind() != SystemFailure.Kind.CONTRADICTION) {
            return false;
        } else if (mayLeak()) {
            isolateTests();
            return true;
        }
        return dropFlukes();
    }

    /** Takes over tests of an earlier run as if they had been run now, and returns those that contradict nothing. */
    public List<Trace> adopt(List<Trace> earlier) {
        List<Trace> fitting = earlier.stream().filter(tree::offer).toList();
        runs.addAll(fitting);
        return fitting;
    }

    /** Undoes {@link #adopt}. */
    public void forget(Set<Trace> adopted) {
        runs.removeIf(adopted::contains);
        tree = new ObservationTree();
        runs.removeIf(run -> !tree.offer(run));
    }

    /** Whether state may survive a reset that would not survive a reload. */
    private boolean mayLeak() {
        return system.reloadable() && !reloading;
    }

    /** From now on, reloads the system for each test. What it did before may rest on leaked state, and is dropped. */
    private void isolateTests() {
        reloading = true;
        tree = new ObservationTree();
        runs.clear();
    }

    private final class Live extends Execution {
        Live() {
            super(system.mostSteps());
        }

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
