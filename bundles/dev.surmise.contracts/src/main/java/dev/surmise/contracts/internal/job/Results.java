package dev.surmise.contracts.internal.job;

import dev.surmise.contracts.Breach;
import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.Harness;
import dev.surmise.contracts.MethodContract;
import dev.surmise.contracts.TrainedNetwork;
import dev.surmise.contracts.internal.checks.Snapshot;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.faults.FaultPlanter;
import dev.surmise.contracts.internal.study.BreachSearch;
import dev.surmise.contracts.internal.study.Lab;
import dev.surmise.contracts.internal.study.Studied;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.vocabulary.ClassFiles;
import dev.surmise.contracts.internal.writing.ClauseSource;
import dev.surmise.contracts.internal.writing.HarnessWriter;
import dev.surmise.contracts.internal.writing.Plan;
import dev.surmise.contracts.internal.writing.Rehearsal;
import dev.surmise.testgen.internal.writing.Reproducer;
import dev.surmise.testgen.internal.writing.source.Place;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Gathers what the studies have found, and makes the job's answer of it. */
final class Results {
    private final Lab lab;
    private final FaultPlanter planter;
    private final List<Formula> invariants;
    private final ToLongFunction<Formula> support;
    private final List<Studied> methods = new ArrayList<>();
    private final List<BreachSearch.Found> found = new ArrayList<>();
    private final List<TrainedNetwork> networks = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Results(Lab lab, FaultPlanter planter, List<Formula> invariants, ToLongFunction<Formula> support) {
        this.lab = lab;
        this.planter = planter;
        this.invariants = invariants;
        this.support = support;
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    void add(TrainedNetwork network) {
        networks.add(network);
    }

    void add(BreachSearch.Found breach) {
        found.add(breach);
    }

    void add(Routine routine, Optional<Studied> studied, boolean oversized) {
        studied.ifPresent(methods::add);
        if (studied.isEmpty() && !lab.workshop().isStopping()) {
            note(routine.operation().spelling()
                    + " has no contract, since "
                    + (oversized
                            ? "its calls involve more than " + Snapshot.LARGEST + " objects and elements."
                            : "no call of it could be made that returns or throws an exception."));
        }
    }

    Contracts write(Place place, List<String> observers, boolean complete) {
        Rehearsal rehearsal = new Rehearsal(lab, observers, invariants, methods);
        Plan plan = rehearsal.plan(methods);
        List<HarnessWriter.Broken> breaches = breaches(rehearsal);
        HarnessWriter writer = new HarnessWriter(
                place, lab.repertoire(), methods.stream().map(Studied::routine).toList());
        List<Clause> stated = invariants.stream()
                .filter(it -> !rehearsal.hasRefuted(it))
                .map(it -> clause(
                        it,
                        support.applyAsLong(it),
                        methods.stream().flatMap(method -> method.caught().getOrDefault(it, List.of()).stream())))
                .toList();
        return new Contracts(
                lab.repertoire().type().getName(),
                stated,
                methods.stream().map(method -> contract(method, rehearsal)).toList(),
                breaches.stream()
                        .map(it -> new Breach(
                                it.found().routine().signature(),
                                it.invariants(),
                                writer.statements(it.found().test())))
                        .toList(),
                networks,
                stated.isEmpty() && methods.isEmpty() && breaches.isEmpty()
                        ? Harness.NONE
                        : writer.write(plan, observers, breaches),
                lab.workshop().reproducers().stream().map(Reproducer::finding).toList(),
                complete,
                Stream.concat(notes.stream(), lab.workshop().notes().stream()).toList());
    }

    /** A breach falls with the invariants that it breaks. */
    private List<HarnessWriter.Broken> breaches(Rehearsal rehearsal) {
        List<HarnessWriter.Broken> standing = new ArrayList<>();
        for (BreachSearch.Found breach : found) {
            List<Formula> broken = invariants.stream()
                    .filter(it -> it.rejects(breach.object()))
                    .toList();
            List<String> stated = broken.stream()
                    .filter(it -> !rehearsal.hasRefuted(it))
                    .map(Formula::jml)
                    .toList();
            if (broken.isEmpty() || !stated.isEmpty()) {
                standing.add(new HarnessWriter.Broken(breach, stated));
            }
        }
        return standing;
    }

    private MethodContract contract(Studied method, Rehearsal rehearsal) {
        Executable executable = method.routine().executable();
        List<Clause> clauses = method.support().entrySet().stream()
                .filter(it -> !rehearsal.hasRefuted(it.getKey()))
                .map(it -> clause(
                        it.getKey(), it.getValue(), method.caught().getOrDefault(it.getKey(), List.of()).stream()))
                .toList();
        long caught = method.caught().entrySet().stream()
                .filter(it -> !rehearsal.hasRefuted(it.getKey()))
                .flatMap(it -> it.getValue().stream())
                .distinct()
                .count();
        return new MethodContract(
                executable.getDeclaringClass().getName(),
                method.routine().operation().name(),
                ClassFiles.descriptor(executable),
                method.routine().signature(),
                clauses,
                method.calls(),
                method.faults(),
                (int) caught);
    }

    private Clause clause(Formula formula, long states, Stream<Integer> faults) {
        return new Clause(
                formula.jml(),
                ClauseSource.of(formula),
                states,
                faults.distinct().sorted().map(planter::fault).toList());
    }
}
