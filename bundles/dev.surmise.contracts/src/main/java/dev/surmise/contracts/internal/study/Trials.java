package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.terms.Formula;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What each clause has withstood. */
final class Trials {
    private static final int MOST_COUNTEREXAMPLES = 6;

    private final Map<Formula, Tally> tallies = new HashMap<>();
    private List<Tally> standing = List.of();

    private static final class Tally {
        private final Formula formula;
        private long attacks;
        private long support;
        private int refutations;

        Tally(Formula formula) {
            this.formula = formula;
        }
    }

    void defend(List<Formula> clauses) {
        standing = clauses.stream()
                .map(clause -> tallies.computeIfAbsent(clause, Tally::new))
                .toList();
    }

    /** Whether it is a counterexample that is worth keeping. */
    boolean attack(Call call, long enough) {
        boolean news = false;
        for (Tally tally : standing) {
            if (tally.attacks < enough && tally.refutations < MOST_COUNTEREXAMPLES) {
                Formula.Verdict verdict = tally.formula.on(call);
                tally.attacks++;
                tally.support += verdict == Formula.Verdict.CONFIRMED ? 1 : 0;
                tally.refutations += verdict == Formula.Verdict.REFUTED ? 1 : 0;
                news |= verdict == Formula.Verdict.REFUTED;
            }
        }
        return news;
    }

    boolean isAnyRefuted() {
        return standing.stream().anyMatch(tally -> tally.refutations > 0);
    }

    /** The fewest attacks on a clause that stands. */
    long least() {
        return standing.stream()
                .filter(tally -> tally.refutations == 0)
                .mapToLong(tally -> tally.attacks)
                .min()
                .orElse(Long.MAX_VALUE);
    }

    boolean stands(Formula clause) {
        Tally tally = tallies.get(clause);
        return tally != null && tally.refutations == 0 && tally.support > 0;
    }

    long support(Formula clause) {
        return tallies.getOrDefault(clause, new Tally(clause)).support;
    }
}
