package dev.surmise.ui.contracts.view;

import static dev.surmise.core.Words.count;

import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.Signature;

/** A row of the tree of clauses. Rows are told apart by identity, as equal clauses of two methods must be. */
final class Node {
    final String text;
    final String remark;
    final String support;
    final String faults;
    /** Without a trial, a clause that catches no fault is none the worse. */
    final boolean tried;

    final Optional<MethodContract> method;
    final Optional<Clause> clause;
    final Optional<Node> parent;
    final List<Node> children = new ArrayList<>();

    private Node(
            String text, String remark, String support, String faults, boolean tried, Optional<MethodContract> method) {
        this.text = text;
        this.remark = remark;
        this.support = support;
        this.faults = faults;
        this.tried = tried;
        this.method = method;
        clause = Optional.empty();
        parent = Optional.empty();
    }

    private Node(Node parent, Clause clause) {
        text = clause.jml();
        remark = "";
        support = parent.method.isPresent()
                ? count(clause.support(), "call", "calls")
                : count(clause.support(), "object", "objects");
        tried = parent.tried;
        faults = tried ? String.valueOf(clause.faults().size()) : "";
        method = parent.method;
        this.clause = Optional.of(clause);
        this.parent = Optional.of(parent);
    }

    /** The invariants, and then each method. */
    static List<Node> of(Contracts contracts) {
        List<Node> groups = new ArrayList<>();
        if (!contracts.invariants().isEmpty()) {
            boolean tried = contracts.methods().stream().anyMatch(it -> it.faults() > 0);
            groups.add(new Node("Invariants", "", "", "", tried, Optional.empty()).with(contracts.invariants()));
        }
        for (MethodContract method : contracts.methods()) {
            groups.add(new Node(
                            method.signature(),
                            remark(method, contracts),
                            count(method.calls(), "call", "calls"),
                            method.faults() == 0 ? "" : method.faultsCaught() + " of " + method.faults(),
                            method.faults() > 0,
                            Optional.of(method))
                    .with(method.clauses()));
        }
        return groups;
    }

    /** Its own, or those below it. */
    List<Clause> clauses() {
        return clause.map(List::of)
                .orElseGet(() ->
                        children.stream().flatMap(it -> it.clause.stream()).toList());
    }

    private Node with(List<Clause> clauses) {
        clauses.forEach(it -> children.add(new Node(this, it)));
        return this;
    }

    private static String remark(MethodContract method, Contracts contracts) {
        if (method.clauses().isEmpty()) {
            return "no clause";
        }
        return method.declaringClass().equals(contracts.className())
                ? ""
                : "inherited from " + Signature.getSimpleName(method.declaringClass()) + ", for tests only";
    }
}
