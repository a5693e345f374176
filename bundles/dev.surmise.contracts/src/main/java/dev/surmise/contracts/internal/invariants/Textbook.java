package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.JmlPrinter;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The invariants that have a name in the books. Each that holds is stated, even where others would reject the same states. */
final class Textbook {
    private final Table objects;
    private final List<Term> comparators = new ArrayList<>(List.of(Term.NULL));
    private final List<Term> found = new ArrayList<>();

    private Textbook(Table objects) {
        this.objects = objects;
        Vocabulary.fields(objects, Term.THIS).stream()
                .filter(field ->
                        objects.values(field).anyMatch(value -> value.original().orElse(null) instanceof Comparator<?>))
                .forEach(field -> comparators.add(0, field));
    }

    static List<Term> invariants(Table objects, Anatomy anatomy) {
        Textbook book = new Textbook(objects);
        anatomy.structures().forEach(it -> book.addStructure(it, anatomy.isThreaded(objects, it)));
        for (Structure one : anatomy.structures()) {
            anatomy.structures().stream()
                    .skip(anatomy.structures().indexOf(one) + 1L)
                    .forEach(other -> book.first(Stream.of(
                            Term.of(Op.IS_PERMUTATION_OF, Anatomy.body(objects, one), Anatomy.body(objects, other)),
                            Term.of(Op.NOT, Term.of(Op.HAS_ANY, one.nodes(), other.nodes())))));
        }
        Anatomy.arrays(objects).forEach(book::addArray);
        return book.found;
    }

    static Term forNodes(Structure structure, Term condition) {
        return Term.of(Op.FOR_ALL, JmlPrinter.NODES, structure.nodes(), condition);
    }

    private void addStructure(Structure structure, boolean threaded) {
        found.add(structure.isWellFormed());
        Term length = structure.nodes().length();
        for (Term field : Vocabulary.fields(objects, Term.THIS)) {
            first(Stream.of(length, Term.of(Op.MINUS, length, Term.ONE), Term.of(Op.MINUS, length, Term.number(2L)))
                    .map(size -> Term.of(Op.EQUAL, field, size)));
        }
        List<Term> fields = Vocabulary.fields(objects.over(structure.nodes()), Term.ELEMENT);
        fields.forEach(back -> addBackLink(structure, back.name()));
        for (String payload : Anatomy.payloads(objects, structure)) {
            Term values = Term.of(Op.EACH, payload, Anatomy.body(objects, structure));
            if (!addSorted(values) && structure.kind() == Structure.Kind.TREE) {
                first(orders((parent, child, order) -> Term.of(Op.IN_ORDER, parent, child, order), structure, payload));
            }
            if (!threaded) {
                addDistinct(values);
            }
        }
        if (structure.kind() == Structure.Kind.TREE) {
            addBalance(structure, fields);
        }
    }

    private void addBackLink(Structure structure, String back) {
        List<Term> each = structure.links().stream()
                .map(link -> {
                    Term child = Term.of(Op.CHILD, link, Term.ELEMENT);
                    Term returns = Term.of(Op.EQUAL, child.get(back), Term.ELEMENT);
                    return structure.kind() == Structure.Kind.RING
                            ? returns
                            : Term.of(Op.IMPLIES, Term.of(Op.UNEQUAL, child, Term.NULL), returns);
                })
                .toList();
        first(Stream.of(forNodes(structure, Term.join(Op.AND, each))));
    }

    private interface Ordering {
        Term of(Term first, Term second, Term comparator);
    }

    private Stream<Term> orders(Ordering ordering, Structure tree, String payload) {
        return comparators.stream()
                .flatMap(comparator -> Stream.of(true, false)
                        .map(rising -> forNodes(
                                tree,
                                Term.join(
                                        Op.AND,
                                        tree.links().stream()
                                                .map(link -> {
                                                    Term child = Term.of(Op.CHILD, link, Term.ELEMENT);
                                                    Term top = Term.ELEMENT.get(payload);
                                                    Term below = child.get(payload);
                                                    return Term.of(
                                                            Op.IMPLIES,
                                                            Term.of(Op.UNEQUAL, child, Term.NULL),
                                                            rising
                                                                    ? ordering.of(top, below, comparator)
                                                                    : ordering.of(below, top, comparator));
                                                })
                                                .toList()))));
    }

    private void addBalance(Structure tree, List<Term> fields) {
        Function<String, List<Term>> heights = condition -> tree.links().stream()
                .map(link -> Term.of(Op.HEIGHT, tree.spelling() + condition, Term.of(Op.CHILD, link, Term.ELEMENT)))
                .toList();
        first(Stream.of(forNodes(
                tree, Term.of(Op.AT_MOST, Term.of(Op.ABS, Term.join(Op.MINUS, heights.apply(""))), Term.ONE))));
        Table nodes = objects.over(tree.nodes());
        for (Term field : fields.stream().filter(nodes::varies).toList()) {
            Stream<String> values = nodes.has(field, Datum.Kind.BOOLEAN)
                    ? Stream.of("true", "false")
                    : Vocabulary.enumTests(nodes, field).stream().map(Term::name);
            first(values.map(value ->
                    forNodes(tree, Term.join(Op.EQUAL, heights.apply("; " + field.name() + " == " + value)))));
        }
    }

    private void addArray(Term array) {
        Vocabulary.fields(objects, Term.THIS).stream()
                .filter(it ->
                        objects.has(it, Datum.Kind.WHOLE) && objects.varies(it) && !objects.areSame(it, array.length()))
                .forEach(it -> addRange(it, array.length()));
        Optional<Term> level = Anatomy.fillLevel(objects, array);
        Term used =
                level.map(count -> Term.of(Op.SLICE, array, Term.ZERO, count)).orElse(array);
        if (!addSorted(used) && isVaried(used)) {
            first(Stream.of(0L, 1L).flatMap(root -> heapOrders(array, level.orElse(array.length()), root)));
        }
        addDistinct(used);
    }

    /** An index or a count, which reaches both its ends. */
    private void addRange(Term number, Term length) {
        Term lower = Term.of(Op.AT_MOST, Term.ZERO, number);
        Term top = Term.of(
                Op.AND,
                Term.of(Op.GREATER, number, Term.ONE),
                Term.of(Op.AT_LEAST, Term.of(Op.PLUS, number, Term.ONE), length));
        if (objects.sometimes(Term.of(Op.EQUAL, number, Term.ZERO)) && objects.sometimes(top)) {
            first(Stream.of(Op.LESS, Op.AT_MOST).map(op -> Term.of(Op.AND, lower, Term.of(op, number, length))));
        }
    }

    /** The root is at index 0 or 1. */
    private Stream<Term> heapOrders(Term array, Term size, long root) {
        Term half =
                Term.of(Op.DIVIDE, root == 0 ? Term.of(Op.MINUS, Term.INDEX, Term.ONE) : Term.INDEX, Term.number(2L));
        Term parent = Term.of(Op.AT, Term.ALL, half);
        Term inUse = Term.of(
                Op.AND,
                Term.of(Op.LESS, Term.number(root), Term.INDEX),
                Term.of(root == 0 ? Op.LESS : Op.AT_MOST, Term.INDEX, size));
        return comparators.stream()
                .flatMap(comparator -> Stream.of(
                        Term.of(Op.IN_ORDER, parent, Term.ELEMENT, comparator),
                        Term.of(Op.IN_ORDER, Term.ELEMENT, parent, comparator)))
                .map(order -> Term.of(Op.FOR_ALL, array, Term.of(Op.IMPLIES, inUse, order)));
    }

    private boolean addSorted(Term values) {
        return isVaried(values)
                && first(comparators.stream()
                        .flatMap(comparator -> Stream.of(values, Term.of(Op.REVERSE, values))
                                .map(it -> Term.of(Op.IS_SORTED, it, comparator))));
    }

    /** Objects that the class makes itself are distinct anyway. */
    private void addDistinct(Term values) {
        Term last = Term.of(Op.LAST, values);
        if (isVaried(values) && (objects.isNumber(last) || objects.has(last, Datum.Kind.LEAF))) {
            first(Stream.of(Term.of(Op.IS_DISTINCT, values)));
        }
    }

    private boolean isVaried(Term values) {
        return objects.sometimes(Term.of(
                Op.AND,
                Term.of(Op.GREATER, values.length(), Term.number(3L)),
                Term.of(Op.UNEQUAL, Term.of(Op.AT, values, Term.ONE), Term.of(Op.LAST, values))));
    }

    /** Adds the first that holds, if any does. */
    private boolean first(Stream<Term> candidates) {
        Optional<Term> holding = candidates.filter(objects::always).findFirst();
        holding.ifPresent(found::add);
        return holding.isPresent();
    }
}
