package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Builds arithmetic bottom-up on a few rows, one term for each column of values, and finds what often equals an output. */
public final class Calculations {
    private static final int MOST_TRIED = 50_000;
    private static final int GLANCE = 16;
    private static final int LEAST_AT_A_GLANCE = 4;
    private static final Set<Op> COMMUTATIVE =
            EnumSet.of(Op.PLUS, Op.TIMES, Op.MIN, Op.MAX, Op.BIT_AND, Op.BIT_OR, Op.BIT_XOR);

    private final Table rows;
    private final Table moreRows;
    private final List<Op> binary = new ArrayList<>(
            List.of(Op.PLUS, Op.MINUS, Op.MIN, Op.MAX, Op.TIMES, Op.DIVIDE, Op.REMAINDER, Op.FLOOR_MOD));
    private final List<UnaryOperator<Term>> unary =
            new ArrayList<>(List.of(it -> Term.of(Op.NEGATE, it), it -> Term.of(Op.ABS, it)));
    private final List<Term> leaves = new ArrayList<>();
    private final List<Term> simple = new ArrayList<>();
    /** Those with the values of an earlier term. One may yet explain that term, as a sum does a total. */
    private final List<Term> twins = new ArrayList<>();

    private final Set<List<Double>> seen = new HashSet<>();

    public Calculations(Vocabulary vocabulary) {
        rows = vocabulary.table().excerpt(Matches.ROWS);
        moreRows = vocabulary.table().excerpt(3 * Matches.ROWS);
        binary.addAll(vocabulary.mentions().operators());
        leaves.addAll(vocabulary.numbers());
        leaves.addAll(vocabulary.constants());
        if (vocabulary.numbers().stream().anyMatch(it -> rows.has(it, Datum.Kind.REAL))
                || !vocabulary.mentions().functions().isEmpty()) {
            Stream.concat(Stream.of("floor", "ceil", "rint", "sqrt"), vocabulary.mentions().functions().stream())
                    .distinct()
                    .forEach(function -> unary.add(it -> Term.of(Op.MATH, function, it)));
        }
        leaves.forEach(this::isNew);
        List<Term> made = new ArrayList<>();
        vocabulary.numbers().forEach(number -> unary.forEach(function -> made.add(function.apply(number))));
        for (int i = 0; i < leaves.size(); i++) {
            for (int j = 0; j < leaves.size(); j++) {
                for (Op op : binary) {
                    if ((i <= j || !COMMUTATIVE.contains(op))
                            && !(leaves.get(i).isConstant() && leaves.get(j).isConstant())) {
                        made.add(Term.of(op, leaves.get(i), leaves.get(j)));
                    }
                }
            }
        }
        made.stream()
                .sorted(Comparator.comparingDouble(Term::cost))
                .forEach(term -> (isNew(term) ? simple : twins).add(term));
    }

    /** For each output, terms that do not mention it. */
    public Map<Term, List<Term>> matching(List<Term> outputs) {
        Map<Term, Matches> matches = new LinkedHashMap<>();
        for (Term output : outputs) {
            Matches found = new Matches(rows.column(output));
            matches.put(output, found);
            Stream<Term> equal = leaves.contains(output)
                    ? twins.stream().filter(it -> moreRows.areSame(it, output))
                    : Stream.empty();
            Stream.of(leaves.stream(), simple.stream(), equal)
                    .flatMap(it -> it)
                    .filter(it -> isFreeOf(it, output))
                    .forEach(term -> found.offer(() -> term, rows.column(term)));
        }
        Map<Term, Matches> open = new LinkedHashMap<>(matches);
        open.values().removeIf(Matches::isExplained);
        if (!open.isEmpty()) {
            deepen(open);
        }
        Map<Term, List<Term>> best = new LinkedHashMap<>();
        matches.forEach((output, found) -> best.put(
                output,
                found.best().stream()
                        .filter(it -> isFreeOf(it, output))
                        .flatMap(it -> withCasts(it, output))
                        .toList()));
        return best;
    }

    /** Java's numbers wrap around, or lose digits, where JML's do not. */
    private Stream<Term> withCasts(Term term, Term output) {
        int plain = agreement(term, output);
        return Stream.concat(
                Stream.of(term),
                Stream.of("int", "long", "float")
                        .map(type -> Term.of(Op.CAST, type, term))
                        .filter(it -> agreement(it, output) > plain)
                        .limit(1));
    }

    private int agreement(Term term, Term output) {
        return Long.bitCount(rows.bits(Term.of(Op.EQUAL, term, output))[0]);
    }

    private void deepen(Map<Term, Matches> open) {
        int tried = 0;
        for (Term inner : simple) {
            for (UnaryOperator<Term> function : unary) {
                Term term = function.apply(inner);
                offer(open, term.op(), term.name(), inner, Term.NULL, () -> term);
            }
            for (Term leaf : tried < MOST_TRIED ? leaves : List.<Term>of()) {
                for (Op op : binary) {
                    offer(open, op, "", inner, leaf, () -> Term.of(op, inner, leaf));
                    if (!COMMUTATIVE.contains(op)) {
                        offer(open, op, "", leaf, inner, () -> Term.of(op, leaf, inner));
                    }
                    tried++;
                }
            }
        }
    }

    private void offer(Map<Term, Matches> open, Op op, String name, Term left, Term right, Supplier<Term> term) {
        Datum[] first = rows.column(left);
        Datum[] second = rows.column(right);
        Datum[] values = new Datum[first.length];
        int step = Math.max(1, first.length / GLANCE);
        for (int row = 0; row < first.length; row += step) {
            values[row] = op.apply(first[row], second[row], Datum.UNDEFINED, name);
        }
        for (Map.Entry<Term, Matches> output : open.entrySet()) {
            int hits = 0;
            for (int row = 0; row < first.length; row += step) {
                hits += output.getValue().isRight(row, values[row]) ? 1 : 0;
            }
            if (hits >= LEAST_AT_A_GLANCE && isFreeOf(left, output.getKey()) && isFreeOf(right, output.getKey())) {
                for (int row = 0; row < first.length; row++) {
                    values[row] = values[row] != null
                            ? values[row]
                            : op.apply(first[row], second[row], Datum.UNDEFINED, name);
                }
                output.getValue().offer(term, values);
            }
        }
    }

    private static boolean isFreeOf(Term term, Term output) {
        boolean free = !term.equals(output);
        for (int i = 0; free && i < term.parts().size(); i++) {
            free = isFreeOf(term.part(i), output);
        }
        return free;
    }

    private boolean isNew(Term term) {
        // The smallest double stands in for what is no number.
        return seen.add(moreRows.values(term)
                .map(value -> value.isNumber() ? value.number() + 0.0 : Double.MIN_VALUE)
                .toList());
    }
}
