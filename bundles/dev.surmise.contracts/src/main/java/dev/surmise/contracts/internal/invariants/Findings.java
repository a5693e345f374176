package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The conditions that have been found to hold for all of some objects. */
final class Findings {
    private final Table objects;
    private final List<Term> fields;
    private final List<Term> comparators = new ArrayList<>(List.of(Term.NULL));
    private final List<Term> found = new ArrayList<>();

    Findings(Table objects, Anatomy anatomy) {
        this.objects = objects;
        fields = anatomy.fields();
        fields().filter(field ->
                        objects.values(field).anyMatch(value -> value.original().orElse(null) instanceof Comparator<?>))
                .forEach(field -> comparators.add(0, field));
    }

    Table objects() {
        return objects;
    }

    Stream<Term> fields() {
        return fields.stream();
    }

    /** The objects' own, and null for the natural order. */
    Stream<Term> comparators() {
        return comparators.stream();
    }

    List<Term> all() {
        return found;
    }

    /** Adds the first that holds, if any does. */
    boolean addFirst(Stream<Term> candidates) {
        Optional<Term> holding = candidates.filter(objects::always).findFirst();
        holding.ifPresent(found::add);
        return holding.isPresent();
    }

    boolean addIfTrue(Term candidate) {
        return addFirst(Stream.of(candidate));
    }

    boolean addSorted(Term values) {
        return isVaried(values)
                && addFirst(comparators()
                        .flatMap(comparator -> Stream.of(values, Term.of(Op.REVERSE, values))
                                .map(it -> Term.of(Op.IS_SORTED, it, comparator))));
    }

    /** Objects that the class makes itself are distinct anyway. */
    void addDistinct(Term values) {
        Term last = Term.of(Op.LAST, values);
        if (isVaried(values) && (objects.isNumber(last) || objects.has(last, Datum.Kind.LEAF))) {
            addIfTrue(Term.of(Op.IS_DISTINCT, values));
        }
    }

    boolean isVaried(Term values) {
        return objects.sometimes(Term.of(
                Op.AND,
                Term.of(Op.GREATER, values.length(), Term.number(3L)),
                Term.of(Op.UNEQUAL, Term.of(Op.AT, values, Term.ONE), Term.of(Op.LAST, values))));
    }
}
