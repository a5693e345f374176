package dev.surmise.contracts.internal.evolving;

import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A claim under a guard, which is a disjunction of conjunctions. A guard of one empty conjunction always holds. */
final class Individual {
    private final Scope scope;
    private final Atom claim;
    private final List<List<Atom>> guard;
    private final long[] covered;
    private final int violations;
    private final boolean reversible;
    private final double cost;
    private int @Nullable [] kills;

    Individual(Scope scope, Atom claim, List<List<Atom>> guard) {
        this.scope = scope;
        this.claim = claim;
        this.guard = guard.stream().anyMatch(List::isEmpty) ? List.of(List.of()) : guard;
        covered = where(Atom::valid, scope.validRows());
        int right = Bits.common(covered, claim.valid());
        violations = Bits.count(covered) - right;
        reversible = isGuarded()
                && violations == 0
                && right == Bits.count(claim.valid())
                && scope.isReversible(claim.term());
        // Cases read better as clauses of their own.
        double sum = claim.term().cost() + (reversible ? 0 : 3 * (this.guard.size() - 1));
        for (List<Atom> conjunction : this.guard) {
            for (Atom atom : conjunction) {
                sum += 1 + atom.term().cost();
            }
        }
        cost = sum;
    }

    Scope scope() {
        return scope;
    }

    Atom claim() {
        return claim;
    }

    List<List<Atom>> guard() {
        return guard;
    }

    /** The valid rows in which the guard holds. */
    long[] covered() {
        return covered;
    }

    int violations() {
        return violations;
    }

    double cost() {
        return cost;
    }

    boolean isGuarded() {
        return guard.isEmpty() || !guard.get(0).isEmpty();
    }

    /** The groups of invalid rows that it rejects. None, if no valid row speaks for it. */
    int[] kills() {
        if (kills == null) {
            long[] guarded = where(Atom::invalid, scope.invalidRows());
            long[] rejected = Bits.without(guarded, claim.invalid());
            kills = Bits.count(covered) == 0
                    ? new int[0]
                    : scope.groupsOf(reversible ? Bits.or(rejected, Bits.without(claim.invalid(), guarded)) : rejected);
        }
        return kills;
    }

    double gain(double[] weights) {
        double sum = 0;
        for (int group : kills()) {
            sum += weights[group];
        }
        return sum;
    }

    Rule rule() {
        Optional<Term> premise = Optional.of(guard)
                .filter(it -> isGuarded())
                .map(it -> Term.join(
                        Op.OR,
                        it.stream()
                                .sorted(Comparator.comparingInt(scope::rank))
                                .map(all -> Term.join(Op.AND, scope.inOrder(all)))
                                .toList()));
        return new Rule(premise, claim.term(), reversible);
    }

    private long[] where(Function<Atom, long[]> bits, long[] everywhere) {
        long[] any = new long[everywhere.length];
        for (List<Atom> conjunction : guard) {
            long[] all = everywhere;
            for (Atom atom : conjunction) {
                all = Bits.and(all, bits.apply(atom));
            }
            any = Bits.or(any, all);
        }
        return any;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Individual that
                && scope.equals(that.scope)
                && claim.equals(that.claim)
                && guard.equals(that.guard);
    }

    @Override
    public int hashCode() {
        return claim.hashCode() * 31 + guard.hashCode();
    }
}
