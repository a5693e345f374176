package dev.surmise.contracts.internal.evolving;

import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.Optional;

/**
 * A clause as it is found: a premise, and what follows.
 *
 * @param premise none if the claims always hold
 * @param reversible whether the premise follows from the claim too
 */
public record Rule(Optional<Term> premise, Term claim, boolean reversible) {
    public Term term() {
        return premise.map(it -> reversible ? Term.of(Op.IFF, claim, it) : Term.of(Op.IMPLIES, it, claim))
                .orElse(claim);
    }
}
