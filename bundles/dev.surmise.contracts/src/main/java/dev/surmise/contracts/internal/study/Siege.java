package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.contracts.internal.terms.Formula;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/** The loop of every study: propose clauses for the sample, attack them with fresh tests, and add what refutes them to the sample. */
final class Siege {
    private static final int MOST_ROUNDS = 9;
    private static final int FREE_ROUNDS = 3;

    /** After the first refutation, a round goes on for so many calls, to find more. */
    private static final int AFTERMATH = 1500;

    /** What a call may cost on average, in {@link Runner#work}, before fewer are made. */
    private static final int WORK_PER_CALL = 120;

    private final Runner runner;
    private final Reservoir reservoir;
    private final Consumer<Consumer<Observation>> attacker;
    private final BooleanSupplier stopping;
    private final Trials trials = new Trials();
    private long withstood;

    /** @param attacker runs one fresh test */
    Siege(Runner runner, Reservoir reservoir, Consumer<Consumer<Observation>> attacker, BooleanSupplier stopping) {
        this.runner = runner;
        this.reservoir = reservoir;
        this.attacker = attacker;
        this.stopping = stopping;
    }

    /** Runs fresh tests until some calls have been seen, or their work is spent. */
    void gather(long calls, Consumer<Observation> sink) {
        long[] seen = {0};
        repeat(calls, () -> seen[0] < calls, observation -> {
            seen[0]++;
            sink.accept(observation);
        });
    }

    /**
     * The clauses that have withstood some number of calls. Empty if the run was stopped first.
     *
     * @param proposer is told how cautious to be. Where clause after clause falls, the method has no short one.
     */
    Optional<List<Formula>> conduct(long calls, DoubleFunction<List<Formula>> proposer) {
        List<Formula> clauses = List.of();
        for (int round = 1; round <= MOST_ROUNDS && !stopping.getAsBoolean(); round++) {
            clauses = proposer.apply(Math.pow(1.5, Math.max(0, round - FREE_ROUNDS)));
            trials.defend(clauses);
            attack(calls, round < MOST_ROUNDS ? AFTERMATH : Long.MAX_VALUE);
            if (!trials.isAnyRefuted()) {
                break;
            }
        }
        withstood = Math.min(calls, trials.least());
        return stopping.getAsBoolean()
                ? Optional.empty()
                : Optional.of(clauses.stream().filter(trials::stands).toList());
    }

    long withstood() {
        return withstood;
    }

    long support(Formula clause) {
        return trials.support(clause);
    }

    private void attack(long calls, long aftermath) {
        long[] since = {0};
        repeat(calls, () -> trials.least() < calls && since[0] < aftermath, seen -> {
            boolean refutes = trials.attack(seen.call(), calls);
            since[0] += refutes || since[0] > 0 ? 1 : 0;
            if (refutes) {
                reservoir.pin(seen);
            }
        });
    }

    private void repeat(long calls, BooleanSupplier wanted, Consumer<Observation> sink) {
        long end = runner.work() + calls * WORK_PER_CALL;
        // A test that cannot even be made costs no work.
        for (long tests = 0;
                tests < 2 * calls && runner.work() < end && wanted.getAsBoolean() && !stopping.getAsBoolean();
                tests++) {
            attacker.accept(sink);
        }
    }
}
