package dev.surmise.testgen.internal.search;

import dev.surmise.testgen.internal.coverage.Goal;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The part of the class that the user wants tested: all of it, or some methods and what only a call can reach. */
final class Aim {
    private final Subject subject;
    private final Catalog catalog;
    private final Set<String> methods;
    private final List<Operation> all;
    private final Set<String> otherEntries;

    Aim(Subject subject, Catalog catalog, Set<String> methods) {
        this.subject = subject;
        this.catalog = catalog;
        this.methods = methods;
        all = catalog.targets().stream()
                .filter(operation -> !operation.hasReceiver()
                        || catalog.canMake(operation.parameters().get(0)))
                .toList();
        otherEntries = all.stream()
                .map(Operation::name)
                .filter(name -> !methods.isEmpty() && !methods.contains(name))
                .collect(Collectors.toSet());
    }

    List<Operation> targets() {
        return all.stream()
                .filter(operation -> !otherEntries.contains(operation.name()))
                .toList();
    }

    boolean counts(Goal goal) {
        return !otherEntries.contains(goal.method());
    }

    Optional<String> obstacle() {
        if (!targets().isEmpty()) {
            return Optional.empty();
        }
        String name = subject.type().getName();
        if (!catalog.access().allows(subject.type())) {
            return Optional.of("A test cannot name " + name + ". Generate tests for the class around it.");
        } else if (!all.isEmpty()) {
            return Optional.of(
                    name + " has no method " + String.join(" or ", new TreeSet<>(methods)) + " that a test can call.");
        } else if (!catalog.targets().isEmpty()) {
            return Optional.of(
                    "No constructor, factory or subclass on the class path gives an instance of " + name + ".");
        }
        return Optional.of(
                name
                        + " has no constructor or method that a test can call, or their signatures name a class that is not on the class path.");
    }
}
