package dev.surmise.contracts;

import dev.surmise.testgen.Finding;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that came of one class.
 *
 * @param networks the one that was trained, if any
 * @param harness for {@link ContractFiles}
 * @param findings the crashes that were met on the way
 * @param complete false if a cancel or the time limit has left methods out. The clauses that are there have been attacked.
 * @param notes sentences for the user, such as why a method has no contract
 */
public record Contracts(
        String className,
        List<Clause> invariants,
        List<MethodContract> methods,
        List<Breach> breaches,
        List<TrainedNetwork> networks,
        Harness harness,
        List<Finding> findings,
        boolean complete,
        List<String> notes) {
    public Contracts {
        invariants = List.copyOf(invariants);
        methods = List.copyOf(methods);
        breaches = List.copyOf(breaches);
        networks = List.copyOf(networks);
        findings = List.copyOf(findings);
        notes = List.copyOf(notes);
    }

    /** Of a run that has ended with nothing. */
    public static Contracts none(String className, List<String> notes) {
        return new Contracts(
                className, List.of(), List.of(), List.of(), List.of(), Harness.NONE, List.of(), false, notes);
    }

    /** The invariants, and then the clauses of each method. */
    public List<Clause> clauses() {
        return Stream.concat(invariants.stream(), methods.stream().flatMap(method -> method.clauses().stream()))
                .toList();
    }

    /** With fewer clauses. Equal clauses of two methods are told apart by identity. */
    public Contracts keeping(Predicate<Clause> kept) {
        List<MethodContract> reduced = methods.stream()
                .map(it -> new MethodContract(
                        it.declaringClass(),
                        it.name(),
                        it.descriptor(),
                        it.signature(),
                        it.clauses().stream().filter(kept).toList(),
                        it.calls(),
                        it.faults(),
                        it.faultsCaught()))
                .toList();
        return new Contracts(
                className,
                invariants.stream().filter(kept).toList(),
                reduced,
                breaches,
                networks,
                harness,
                findings,
                complete,
                notes);
    }
}
