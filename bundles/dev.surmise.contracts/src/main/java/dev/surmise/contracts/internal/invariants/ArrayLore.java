package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@link Textbook} on an array: indexes into it, ring buffers, order and heaps. */
final class ArrayLore {
    private final Findings findings;
    private final Table objects;
    private final Term array;

    ArrayLore(Findings findings, Term array) {
        this.findings = findings;
        this.array = array;
        objects = findings.objects();
    }

    void apply() {
        List<Term> indexes = new ArrayList<>();
        findings.fields()
                .filter(it ->
                        objects.has(it, Datum.Kind.WHOLE) && objects.varies(it) && !objects.areSame(it, array.length()))
                .forEach(number -> {
                    if (addRange(number)) {
                        indexes.add(number);
                    }
                });
        Optional<Term> level = Anatomy.fillLevel(objects, array);
        Term used =
                level.map(count -> Term.of(Op.SLICE, array, Term.ZERO, count)).orElse(array);
        if (objects.over(array).has(Term.ELEMENT, Datum.Kind.NULL)) {
            indexes.forEach(
                    start -> indexes.stream().filter(it -> !it.equals(start)).forEach(other -> addRing(start, other)));
        }
        if (!findings.addSorted(used) && findings.isVaried(used)) {
            findings.addFirst(Stream.of(0L, 1L).flatMap(root -> heapOrders(level.orElse(array.length()), root)));
        }
        findings.addDistinct(used);
    }

    /** An index or a count, which reaches both its ends. */
    private boolean addRange(Term number) {
        Term lower = Term.of(Op.AT_MOST, Term.ZERO, number);
        Term top = Term.of(
                Op.AND,
                Term.of(Op.GREATER, number, Term.ONE),
                Term.of(Op.AT_LEAST, Term.of(Op.PLUS, number, Term.ONE), array.length()));
        return objects.sometimes(Term.of(Op.EQUAL, number, Term.ZERO))
                && objects.sometimes(top)
                && findings.addFirst(Stream.of(Op.LESS, Op.AT_MOST)
                        .map(op -> Term.of(Op.AND, lower, Term.of(op, number, array.length()))));
    }

    /** The other number is its end or its size. With an end, a flag may tell a full ring from an empty one. */
    private void addRing(Term start, Term other) {
        Term between = Term.of(Op.WITHIN, Term.INDEX, start, other);
        Term counted =
                Term.of(Op.LESS, Term.of(Op.FLOOR_MOD, Term.of(Op.MINUS, Term.INDEX, start), array.length()), other);
        if (!findings.addFirst(Stream.of(between, counted).map(this::isOccupiedWhere))) {
            findings.fields().filter(it -> objects.has(it, Datum.Kind.BOOLEAN)).forEach(full -> {
                if (findings.addIfTrue(isOccupiedWhere(Term.of(Op.OR, full, between)))) {
                    findings.addIfTrue(Term.of(Op.IMPLIES, full, Term.of(Op.EQUAL, start, other)));
                }
            });
        }
    }

    private Term isOccupiedWhere(Term condition) {
        return Term.of(Op.FOR_ALL, array, Term.of(Op.IFF, Term.of(Op.UNEQUAL, Term.ELEMENT, Term.NULL), condition));
    }

    /** The root is at index 0 or 1. */
    private Stream<Term> heapOrders(Term size, long root) {
        Term half =
                Term.of(Op.DIVIDE, root == 0 ? Term.of(Op.MINUS, Term.INDEX, Term.ONE) : Term.INDEX, Term.number(2L));
        Term parent = Term.of(Op.AT, Term.ALL, half);
        Term inUse = Term.of(
                Op.AND,
                Term.of(Op.LESS, Term.number(root), Term.INDEX),
                Term.of(root == 0 ? Op.LESS : Op.AT_MOST, Term.INDEX, size));
        return findings.comparators()
                .flatMap(comparator -> Stream.of(
                        Term.of(Op.IN_ORDER, parent, Term.ELEMENT, comparator),
                        Term.of(Op.IN_ORDER, Term.ELEMENT, parent, comparator)))
                .map(order -> Term.of(Op.FOR_ALL, array, Term.of(Op.IMPLIES, inUse, order)));
    }
}
