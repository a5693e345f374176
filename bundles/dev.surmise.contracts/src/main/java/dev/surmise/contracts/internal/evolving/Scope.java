package dev.surmise.contracts.internal.evolving;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Frame;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one kind of clause is made of, and the states that it has to tell apart. */
public final class Scope {
    private final Table valid;
    private final Table invalid;
    private final int[] groups;
    private final long[] validRows;
    private final long[] invalidRows;
    private final Function<Rule, Formula> wording;
    private final List<Atom> claims = new ArrayList<>();
    private final List<Atom> conditions = new ArrayList<>();
    private final Set<BitSet> distinct = new HashSet<>();
    private final Map<Term, Integer> order = new HashMap<>();
    private final Map<Term, Boolean> defined = new HashMap<>();
    private List<Term> leaves = List.of();
    private int disjuncts = 3;
    private int conjuncts = 3;

    /** @param groups for each invalid row. A group is rejected if one of its rows is. */
    public Scope(Table valid, Table invalid, int[] groups, Function<Rule, Formula> wording) {
        this.valid = valid;
        this.invalid = invalid;
        this.groups = groups;
        this.wording = wording;
        validRows = Bits.all(valid.size());
        invalidRows = Bits.all(invalid.size());
    }

    /** The same states, with a row for each element of a sequence. */
    public Scope over(Term sequence, Function<Rule, Formula> quantified) {
        List<Frame> rows = new ArrayList<>();
        IntStream.Builder owners = IntStream.builder();
        for (int row = 0; row < invalid.size(); row++) {
            for (Frame frame : invalid.rows().get(row).over(sequence)) {
                rows.add(frame);
                owners.add(groups[row]);
            }
        }
        return new Scope(valid.over(sequence), new Table(rows), owners.build().toArray(), quantified);
    }

    public Table table() {
        return valid;
    }

    /** How large a guard may get. */
    public void limit(int mostDisjuncts, int mostConjuncts) {
        disjuncts = mostDisjuncts;
        conjuncts = mostConjuncts;
    }

    /** The numbers that mutation may put into a term. */
    public void mutateWith(List<Term> numbers) {
        leaves = List.copyOf(numbers);
    }

    public void addClaims(Collection<Term> terms) {
        terms.stream()
                .distinct()
                .map(this::atom)
                .filter(atom -> Bits.count(atom.valid()) > 0)
                .forEach(claims::add);
    }

    /** Adds them and their opposites. Of those that hold in the same rows, the shortest is kept. */
    public void addConditions(Collection<Term> terms) {
        terms.forEach(term -> Stream.of(term, term.opposite(), Term.of(Op.NOT, term))
                .forEach(it -> order.putIfAbsent(it, order.size())));
        boolean ordersNan = terms.stream().anyMatch(term -> term.op() == Op.IS_NAN && valid.sometimes(term));
        terms.stream()
                .flatMap(term -> ordersNan
                        ? Stream.of(term, term.opposite(), Term.of(Op.NOT, term))
                        : Stream.of(term, term.opposite()))
                .distinct()
                .sorted(Comparator.comparingDouble(Term::cost))
                .map(this::atom)
                .filter(atom ->
                        Bits.count(atom.valid()) % valid.size() > 0 && distinct.add(BitSet.valueOf(atom.valid())))
                .forEach(conditions::add);
    }

    Atom atom(Term term) {
        return new Atom(term, valid, invalid);
    }

    List<Atom> claims() {
        return claims;
    }

    List<Atom> conditions() {
        return conditions;
    }

    List<Term> leaves() {
        return leaves;
    }

    int disjuncts() {
        return disjuncts;
    }

    int conjuncts() {
        return conjuncts;
    }

    long[] validRows() {
        return validRows;
    }

    long[] invalidRows() {
        return invalidRows;
    }

    /** "If and only if" reads well for a truth, a sign or one of a few constants. */
    boolean isReversible(Term claim) {
        return defined.computeIfAbsent(claim, it -> !valid.has(it, Datum.Kind.UNDEFINED))
                && switch (claim.op()) {
                    case EQUAL, UNEQUAL, LESS, GREATER -> claim.part(1).isConstant();
                    case RESULT, GET, NOT, IS, IS_A -> true;
                    default -> false;
                };
    }

    /** As they were added, which puts a test for null before the use. */
    List<Term> inOrder(List<Atom> conjunction) {
        return conjunction.stream()
                .map(Atom::term)
                .sorted(Comparator.comparingInt(term -> order.getOrDefault(term, order.size())))
                .toList();
    }

    int rank(List<Atom> conjunction) {
        return order.getOrDefault(inOrder(conjunction).get(0), order.size());
    }

    int[] groupsOf(long[] rows) {
        BitSet found = new BitSet();
        for (int word = 0; word < rows.length; word++) {
            for (long left = rows[word]; left != 0; left &= left - 1) {
                found.set(groups[word * Long.SIZE + Long.numberOfTrailingZeros(left)]);
            }
        }
        int[] numbers = new int[found.cardinality()];
        for (int i = 0, group = found.nextSetBit(0); group >= 0; group = found.nextSetBit(group + 1)) {
            numbers[i++] = group;
        }
        return numbers;
    }

    Formula word(Rule rule) {
        return wording.apply(rule);
    }
}
