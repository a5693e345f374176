package dev.surmise.contracts.internal.evolving;

import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A condition, with a bit for each state in which it holds. */
final class Atom {
    private final Term term;
    private final long[] valid;
    private final Table invalidStates;
    private final Set<Term> variables = new HashSet<>();
    private long @Nullable [] invalid;

    Atom(Term term, Table valid, Table invalid) {
        this.term = term;
        this.valid = valid.bits(term);
        invalidStates = invalid;
        collectVariables(term);
    }

    /** As a guard, it would then only repeat the other. */
    boolean isAboutTheSameAs(Atom other) {
        return variables.equals(other.variables);
    }

    private void collectVariables(Term part) {
        if (part.op() == Op.GET || (part.parts().isEmpty() && !part.isConstant())) {
            variables.add(part);
        } else {
            part.parts().forEach(this::collectVariables);
        }
    }

    Term term() {
        return term;
    }

    long[] valid() {
        return valid;
    }

    /** Most atoms never get as far as being asked this. */
    long[] invalid() {
        if (invalid == null) {
            invalid = invalidStates.bits(term);
        }
        return invalid;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Atom that && term.equals(that.term);
    }

    @Override
    public int hashCode() {
        return term.hashCode();
    }
}
