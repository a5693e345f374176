package dev.surmise.timed.internal.observation;

import dev.surmise.core.Budget;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Stopwatch;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Outcome;
import java.util.function.Consumer;

/** Counts what a run spends, and halts it at the end of its budget or when the user cancels. */
public final class Meter {
    private final Budget budget;
    private final Cancellation cancellation;
    private final Consumer<Effort> watcher;
    private final Stopwatch stopwatch;
    private int rounds;
    private long generations;
    private long tests;
    private long inputs;

    public Meter(Budget budget, Cancellation cancellation, Consumer<Effort> watcher) {
        this.budget = budget;
        this.cancellation = cancellation;
        this.watcher = watcher;
        stopwatch = new Stopwatch(budget.time());
    }

    public Effort effort() {
        return new Effort(rounds, generations, tests, inputs, stopwatch.elapsed());
    }

    /** Whether the run is about to be halted. Any thread may ask. */
    public boolean isOver() {
        return cancellation.requested() || stopwatch.isUp();
    }

    public void check() {
        if (isOver()) {
            throw new Halt(
                    cancellation.requested()
                            ? new Outcome.Cancelled()
                            : new Outcome.OutOfBudget(Outcome.Resource.TIME));
        }
    }

    public void countRound() {
        rounds++;
    }

    public void countGeneration() {
        generations++;
        watcher.accept(effort());
        check();
    }

    /** Halts before a test that the budget cannot pay for in full. */
    void countTest(long itsInputs) {
        check();
        if (tests >= budget.tests() || itsInputs > budget.inputs() - inputs) {
            throw new Halt(new Outcome.OutOfBudget(
                    tests >= budget.tests() ? Outcome.Resource.TESTS : Outcome.Resource.INPUTS));
        }
        tests++;
        inputs += itsInputs;
        watcher.accept(effort());
    }
}
