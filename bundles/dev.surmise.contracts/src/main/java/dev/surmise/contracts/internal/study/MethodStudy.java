package dev.surmise.contracts.internal.study;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.invariants.Invariants;
import dev.surmise.contracts.internal.postconditions.Postconditions;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Faults;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the contract of one method. */
public final class MethodStudy {
    private static final int SAMPLE = 700;
    private static final int GATHERED = 4000;
    private static final int WORK_FOR_FAULTS = 15;
    private static final int WORK_FOR_EXAMPLES = 12;
    private static final int MOST_KINDS_TESTED = 30;
    private static final int ORDINARY_SIZE = 40;
    private static final int ORDINARY_TESTS = 15;

    private final Lab lab;
    private final Routine routine;
    private final Invariants invariants;
    private final Reservoir reservoir;
    private final FaultTrial faults;
    private final Siege siege;
    private final Map<Long, Observation> shortest = new LinkedHashMap<>();
    private final List<TestCase> parents = new ArrayList<>();

    public MethodStudy(Lab lab, Routine routine, Invariants invariants) {
        this.lab = lab;
        this.routine = routine;
        this.invariants = invariants;
        reservoir = new Reservoir(SAMPLE, lab.walker().random());
        faults = new FaultTrial(lab.walker().random());
        siege = new Siege(lab.runner(), reservoir, this::tryOne, lab::isStopping);
    }

    /** Empty if no call could be made, or the run is stopped first. */
    public Optional<Studied> conduct(long calls) {
        for (TestCase test : lab.archive()) {
            if (test.steps().stream().anyMatch(routine::isCalledBy)) {
                lab.runner().observe(test, routine, 0, Faults.NONE, seen -> {
                    parents.add(seen.test());
                    keep(seen);
                });
            }
        }
        siege.gather(Math.max(GATHERED, calls / 10), this::keep);
        if (shortest.isEmpty()) {
            return Optional.empty();
        }
        Map<Integer, List<FaultTrial.Spoilt>> spoilt = faults.run(lab, routine, WORK_FOR_FAULTS * calls);
        List<Formula> kept = routine.hasReceiver() || routine.isConstructor() ? invariants.shown() : List.of();
        List<List<Call>> missed = spoilt.values().stream()
                .filter(all -> kept.stream()
                        .allMatch(invariant -> catching(invariant, all).isEmpty()))
                .map(all -> all.stream().map(FaultTrial.Spoilt::call).toList())
                .toList();
        return siege.conduct(calls, caution -> propose(missed, caution))
                .filter(clauses -> !clauses.isEmpty())
                .map(clauses -> conclude(clauses, kept, spoilt, calls));
    }

    private List<Formula> propose(List<List<Call>> missed, double caution) {
        List<Observation> sample = reservoir.sample();
        // Near a counterexample there may be one for the next clause.
        sample.stream().limit(100).filter(seen -> seen.step() < 30).forEach(seen -> parents.add(seen.test()));
        return new Postconditions(
                        routine, sample.stream().map(Observation::call).toList(), invariants)
                .find(missed, caution, lab.random());
    }

    private Studied conclude(
            List<Formula> clauses, List<Formula> kept, Map<Integer, List<FaultTrial.Spoilt>> spoilt, long calls) {
        Map<Formula, Long> support = new LinkedHashMap<>();
        clauses.forEach(clause -> support.put(clause, siege.support(clause)));
        Map<Formula, List<Integer>> caught = new LinkedHashMap<>();
        Examples examples = new Examples(lab, routine, WORK_FOR_EXAMPLES * calls);
        spoilt.forEach((fault, spoiltCalls) -> {
            List<Formula> catchers = Stream.concat(clauses.stream(), kept.stream())
                    .filter(clause -> catching(clause, spoiltCalls).isPresent())
                    .toList();
            catchers.forEach(clause ->
                    caught.computeIfAbsent(clause, unused -> new ArrayList<>()).add(fault));
            Predicate<Call> isCaught = call -> catchers.stream().anyMatch(it -> it.rejects(call));
            spoiltCalls.stream()
                    .filter(it -> isCaught.test(it.call()))
                    .findFirst()
                    .ifPresent(proof -> examples.add(proof.sound(), fault, seen -> isCaught.test(seen.call())));
        });
        shortest.values().stream()
                .limit(MOST_KINDS_TESTED)
                .forEach(seen -> examples.add(seen, Faults.NONE, other -> kind(other) == kind(seen)));
        // The shortest tests are full of zeros, which hide many a mistake.
        Stream<TestCase> ordinary = reservoir.sample().stream()
                .map(Observation::test)
                .filter(it -> it.length() <= 3 && it.size() <= ORDINARY_SIZE)
                .limit(ORDINARY_TESTS);
        List<TestCase> tests =
                Stream.concat(examples.all().stream(), ordinary).distinct().toList();
        return new Studied(routine, support, siege.withstood(), spoilt.size(), caught, tests);
    }

    private static Optional<FaultTrial.Spoilt> catching(Formula clause, List<FaultTrial.Spoilt> calls) {
        return calls.stream().filter(it -> clause.rejects(it.call())).findFirst();
    }

    private void keep(Observation seen) {
        long kind = kind(seen);
        faults.offer(seen);
        shortest.merge(
                kind,
                seen,
                (one, other) -> other.step() < one.step()
                                || (other.step() == one.step()
                                        && other.call().size() < one.call().size())
                        ? other
                        : one);
        if (seen.call().size() < 150 || lab.random().nextInt(10) == 0) {
            reservoir.offer(seen, kind, () -> seen.fingerprint(routine.parameters()));
        }
    }

    /** The JDK's classes show no path, so the ending and the rough size count too. */
    private static long kind(Observation seen) {
        Call call = seen.call();
        Datum result = call.result();
        long ending = call.thrown()
                .original()
                .map(type -> type.toString().hashCode())
                .orElse(result.kind().name().hashCode() + (int) Math.signum(result.number()));
        return (seen.path() * 31 + ending) * 31 + (seen.path() == 0 ? Math.min(seen.step(), 3) : 0);
    }

    private void tryOne(Consumer<Observation> sink) {
        boolean fresh = parents.isEmpty() || lab.random().nextInt(routine.hasReceiver() ? 3 : 2) > 0;
        TestCase test =
                fresh ? lab.walker().towards(routine.operation()) : lab.walker().vary(pick(lab.random(), parents));
        lab.runner().observe(test, routine, fresh ? 0 : test.length() - 1, Faults.NONE, sink);
    }
}
