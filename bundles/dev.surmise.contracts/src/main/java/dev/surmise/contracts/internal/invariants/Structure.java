package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Shapes;
import dev.surmise.contracts.internal.terms.JmlPrinter;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Linked nodes within an object.
 *
 * @param links as {@link Shapes} reads them, one by one
 */
public record Structure(Kind kind, Term start, List<String> links) {
    /** Its shape. */
    public enum Kind {
        TREE,
        /** Chains that start in the slots of an array. */
        TABLE,
        CHAIN,
        RING
    }

    public String spelling() {
        return String.join(", ", links);
    }

    public Term nodes() {
        return Term.of(Op.REACH, spelling(), start);
    }

    public Term isWellFormed() {
        return Term.of(kind == Kind.RING ? Op.IS_RING : Op.IS_ACYCLIC, spelling(), start);
    }

    Term forNodes(Term condition) {
        return Term.of(Op.FOR_ALL, JmlPrinter.NODES, nodes(), condition);
    }

    /** Those of the node that is quantified over. */
    Stream<Term> children() {
        return links.stream().map(link -> Term.of(Op.CHILD, link, Term.ELEMENT));
    }

    /** That a condition holds for each child that a node has. */
    Term forChildren(UnaryOperator<Term> condition) {
        return forNodes(Term.join(
                Op.AND,
                children()
                        .map(child -> kind == Kind.RING
                                ? condition.apply(child)
                                : Term.of(Op.IMPLIES, Term.of(Op.UNEQUAL, child, Term.NULL), condition.apply(child)))
                        .toList()));
    }

    List<String> linkFields() {
        return links.stream().map(link -> link.replaceFirst(" .*", "")).toList();
    }
}
