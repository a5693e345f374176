package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Shapes;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.List;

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

    List<String> linkFields() {
        return links.stream().map(link -> link.replaceFirst(" .*", "")).toList();
    }
}
