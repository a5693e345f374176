package dev.surmise.contracts.internal.evolving;

import static dev.surmise.core.Lot.pick;

import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Mutation and crossover. A child that valid states refute is repaired, with the condition that gains most (as in Quinlan's FOIL). */
final class Breeding {
    private static final List<Op> OPERATORS = List.of(Op.PLUS, Op.MINUS, Op.TIMES, Op.DIVIDE, Op.MIN, Op.MAX);
    private static final double LARGEST_TERM = 14;

    private final SplittableRandom random;

    Breeding(SplittableRandom random) {
        this.random = random;
    }

    /** The claim under ever wider guards, for as long as valid states allow it. */
    static List<Individual> seeds(Scope scope, Atom claim) {
        List<Individual> seeds = new ArrayList<>();
        Individual last = new Individual(scope, claim, List.of());
        for (Optional<Individual> next = widen(last, List.of());
                next.isPresent();
                next = widen(next.get(), List.of())) {
            seeds.add(next.get());
        }
        return seeds;
    }

    Optional<Individual> child(Individual parent, Individual mate) {
        Scope scope = parent.scope();
        List<List<Atom>> guard = new ArrayList<>(parent.guard());
        List<Atom> conjunction = new ArrayList<>(guard.remove(random.nextInt(guard.size())));
        Atom claim = parent.claim();
        switch (random.nextInt(7)) {
            case 0 -> {
                return guard.isEmpty() ? Optional.empty() : Optional.of(new Individual(scope, claim, guard));
            }
            case 1 -> {
                guard.add(conjunction);
                conjunction = new ArrayList<>();
            }
            case 2 -> {
                // Crossover: the mate's guard for this claim.
                guard.clear();
                conjunction = new ArrayList<>(mate.scope().equals(scope) ? pick(random, mate.guard()) : List.of());
            }
            case 3 -> {
                guard.clear();
                claim = random.nextBoolean() || claim.term().op() != Op.EQUAL
                        ? pick(random, scope.claims())
                        : vary(scope, claim);
            }
            case 4 -> {
                if (!conjunction.isEmpty()) {
                    conjunction.add(vary(scope, conjunction.remove(random.nextInt(conjunction.size()))));
                }
            }
            default -> {
                conjunction.removeIf(atom -> random.nextBoolean());
                if (!scope.conditions().isEmpty()) {
                    conjunction.add(pick(random, scope.conditions()));
                }
            }
        }
        return widen(new Individual(scope, claim, guard), conjunction);
    }

    /** Adds a conjunction that starts with some conditions. Empty if none is found that covers more valid rows. */
    private static Optional<Individual> widen(Individual base, List<Atom> start) {
        Scope scope = base.scope();
        long[] open = Bits.without(base.claim().valid(), base.covered());
        long[] wrong = Bits.without(scope.validRows(), base.claim().valid());
        List<Atom> conjunction = new ArrayList<>(start);
        long[] wanted = within(open, conjunction);
        long[] unwanted = within(wrong, conjunction);
        while (Bits.count(unwanted) > 0 && conjunction.size() <= scope.conjuncts()) {
            Atom best = bestCondition(scope, base.claim(), wanted, unwanted);
            if (best == null) {
                return Optional.empty();
            }
            conjunction.add(best);
            wanted = Bits.and(wanted, best.valid());
            unwanted = Bits.and(unwanted, best.valid());
        }
        if (Bits.count(unwanted) > 0 || Bits.count(wanted) == 0) {
            return Optional.empty();
        }
        for (Atom atom : List.copyOf(conjunction)) {
            conjunction.remove(atom);
            if (Bits.count(within(wrong, conjunction)) > 0) {
                conjunction.add(atom);
            }
        }
        for (int i = 0; i < conjunction.size() && conjunction.size() > 1; i++) {
            List<Atom> others = new ArrayList<>(conjunction);
            Atom first = others.remove(i);
            conjunction.set(i, widest(scope, base.claim(), first, within(open, others), within(wrong, others)));
        }
        List<List<Atom>> guard = new ArrayList<>(base.guard());
        guard.add(conjunction);
        return conjunction.size() > scope.conjuncts() || guard.size() > scope.disjuncts()
                ? Optional.empty()
                : Optional.of(new Individual(scope, base.claim(), guard));
    }

    /** A condition that was chosen first may only by chance do the job of a wider or a plainer one. */
    private static Atom widest(Scope scope, Atom claim, Atom chosen, long[] wanted, long[] unwanted) {
        Atom best = chosen;
        int most = Bits.common(wanted, chosen.valid());
        for (Atom condition : scope.conditions()) {
            int right = Bits.common(wanted, condition.valid());
            if ((right > most
                            || (right == most
                                    && condition.term().cost() < best.term().cost()))
                    && Bits.common(unwanted, condition.valid()) == 0
                    && !condition.isAboutTheSameAs(claim)) {
                best = condition;
                most = right;
            }
        }
        return best;
    }

    private static @Nullable Atom bestCondition(Scope scope, Atom claim, long[] wanted, long[] unwanted) {
        double all = Bits.count(wanted);
        double before = Math.log(all / (all + Bits.count(unwanted)));
        Atom best = null;
        double most = 0;
        for (Atom condition : scope.conditions()) {
            int right = Bits.common(wanted, condition.valid());
            if (-right * before > most) {
                double purity = Math.log(right / (double) (right + Bits.common(unwanted, condition.valid())));
                double gain = right * (purity - before) / (1 + condition.term().cost() / 25);
                if (gain > most && !condition.isAboutTheSameAs(claim)) {
                    best = condition;
                    most = gain;
                }
            }
        }
        return best;
    }

    private static long[] within(long[] rows, List<Atom> conjunction) {
        long[] left = rows;
        for (Atom atom : conjunction) {
            left = Bits.and(left, atom.valid());
        }
        return left;
    }

    /** Changes the right side of a comparison of numbers. */
    private Atom vary(Scope scope, Atom atom) {
        Term term = atom.term();
        if (term.parts().size() != 2
                || scope.leaves().isEmpty()
                || term.cost() > LARGEST_TERM
                || !scope.table().isNumber(term.part(0))
                || !scope.table().isNumber(term.part(1))) {
            return atom;
        }
        Term side = term.part(1);
        Term place = pick(
                random,
                side.all()
                        .filter(it -> it.equals(side) || scope.leaves().contains(it))
                        .toList());
        Term leaf = pick(random, scope.leaves());
        Term other =
                random.nextInt(3) == 0 || place.isConstant() ? leaf : Term.of(pick(random, OPERATORS), place, leaf);
        return other.all().anyMatch(term.part(0)::equals)
                ? atom
                : scope.atom(term.withParts(List.of(term.part(0), side.replace(place, other))));
    }
}
