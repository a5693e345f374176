package dev.surmise.ui.tests.contracts;

import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.Harness;
import dev.surmise.contracts.MethodContract;
import java.util.List;
import java.util.stream.Stream;

/** Contracts that no engine has to infer. */
final class Given {
    private Given() {}

    static List<Clause> clauses(String... jml) {
        return Stream.of(jml).map(it -> new Clause(it, "", 1200, List.of())).toList();
    }

    static MethodContract method(String owner, String name, String descriptor, List<Clause> clauses) {
        return new MethodContract(owner, name, descriptor, name + "()", clauses, 2000, 4, 3);
    }

    static Contracts contracts(String className, List<Clause> invariants, MethodContract... methods) {
        return new Contracts(
                className,
                invariants,
                List.of(methods),
                List.of(),
                List.of(),
                Harness.NONE,
                List.of(),
                true,
                List.of());
    }
}
