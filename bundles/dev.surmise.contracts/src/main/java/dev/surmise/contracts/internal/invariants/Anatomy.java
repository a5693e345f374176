package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Bookkeeping;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the objects of a class are made of.
 *
 * @param contents the sequences of values that the structures and the used parts of arrays hold
 * @param views the fields that only show their owner
 * @param fields the others, but for a counter of changes
 * @param columns the values of each map, and each plain field of the records in an array or a list
 */
public record Anatomy(
        List<Structure> structures, List<Term> contents, List<Term> views, List<Term> fields, List<Term> columns) {
    public static final Anatomy NONE = new Anatomy(List.of(), List.of(), List.of(), List.of(), List.of());

    private static final int LEAST_NODES = 3;
    private static final Pattern FORWARD = Pattern.compile("(?i).*(next|after|succ).*");

    public static Anatomy of(Table objects) {
        List<Structure> candidates = Stream.concat(Stream.of(Term.THIS), Vocabulary.fields(objects, Term.THIS).stream())
                .flatMap(start -> structures(objects, start).stream())
                .filter(it -> objects.values(it.nodes())
                        .anyMatch(
                                nodes -> nodes.parts().size() >= (it.kind() == Structure.Kind.TABLE ? 2 : LEAST_NODES)))
                .sorted(Comparator.comparing((Structure it) -> it.kind().compareTo(Structure.Kind.CHAIN) >= 0)
                        .thenComparing(it -> -objects.values(it.nodes())
                                .mapToLong(nodes -> nodes.parts().size())
                                .sum())
                        .thenComparing(it -> !FORWARD.matcher(it.spelling()).matches()))
                .toList();
        List<Structure> kept = new ArrayList<>();
        for (Structure candidate : candidates) {
            if (kept.stream().noneMatch(other -> isPartOf(objects, candidate, other))) {
                kept.add(candidate);
            }
        }
        List<Term> contents = new ArrayList<>();
        kept.forEach(structure -> payloads(objects, structure)
                .forEach(field -> contents.add(Term.of(Op.EACH, field, body(objects, structure)))));
        for (Term array : arrays(objects)) {
            fillLevel(objects, array).ifPresent(count -> contents.add(Term.of(Op.SLICE, array, Term.ZERO, count)));
        }
        List<Term> views = Bookkeeping.views(objects);
        List<Term> fields = Vocabulary.fields(objects, Term.THIS).stream()
                .filter(field -> !Bookkeeping.isChangeCounter(field.name()) && !views.contains(field))
                .toList();
        return new Anatomy(kept, contents, views, fields, columns(objects));
    }

    /** Whether a field leads into a structure, or holds one of the contents. */
    public boolean isScaffolding(Table table, Term field) {
        return contents.stream()
                        .anyMatch(it -> it.op() == Op.SLICE && it.part(0).equals(field))
                || structures.stream()
                        .anyMatch(it -> it.start().equals(field)
                                || (it.start().equals(Term.THIS)
                                        && contents.contains(Term.of(Op.EACH, field.name(), it.nodes())))
                                || table.sometimes(Term.of(Op.HAS, it.nodes(), field)));
    }

    /** Whether its nodes are those of an earlier structure. */
    boolean isThreaded(Table objects, Structure structure) {
        return structures.stream()
                .takeWhile(it -> !it.equals(structure))
                .anyMatch(it ->
                        objects.always(Term.of(Op.IS_PERMUTATION_OF, body(objects, it), body(objects, structure))));
    }

    /** The nodes, without the head of a ring if that is always there. */
    static Term body(Table objects, Structure structure) {
        boolean headed = structure.kind() == Structure.Kind.RING && !objects.has(structure.start(), Datum.Kind.NULL);
        return headed ? Term.of(Op.REMOVE_FIRST, structure.nodes()) : structure.nodes();
    }

    static List<Term> arrays(Table objects) {
        return Vocabulary.fields(objects, Term.THIS).stream()
                .filter(it -> objects.has(it, Datum.Kind.SEQUENCE) && !Vocabulary.isMap(objects, it))
                .toList();
    }

    private static List<Term> columns(Table objects) {
        List<Term> columns = new ArrayList<>();
        for (Term field : Vocabulary.fields(objects, Term.THIS)) {
            if (Vocabulary.isMap(objects, field)) {
                columns.add(Term.of(Op.VALUES, field));
            } else if (objects.has(field, Datum.Kind.SEQUENCE)) {
                Table elements = objects.over(field);
                Vocabulary.fields(elements, Term.ELEMENT).stream()
                        .filter(it -> elements.values(it)
                                .allMatch(value -> value.isNumber() || value.kind() == Datum.Kind.LEAF))
                        .forEach(it -> columns.add(Term.of(Op.EACH, it.name(), field)));
            }
        }
        return columns;
    }

    /** The field that says how much of an array is in use: nothing before it is null, and little after it is set. */
    static Optional<Term> fillLevel(Table objects, Term array) {
        return Vocabulary.fields(objects, Term.THIS).stream()
                .filter(it -> objects.has(it, Datum.Kind.WHOLE)
                        && objects.varies(it)
                        && !Bookkeeping.isChangeCounter(it.name())
                        && !objects.areSame(it, array.length()))
                .filter(it -> objects.values(Term.of(Op.SLICE, array, Term.ZERO, it))
                        .allMatch(used -> used.kind() == Datum.Kind.SEQUENCE))
                .max(Comparator.comparingLong(it -> objects.values(Term.of(Op.EQUAL, it, occupied(objects, array)))
                        .filter(Datum::holds)
                        .count()))
                .filter(it -> 3
                                * objects.values(Term.of(Op.AT_LEAST, it, occupied(objects, array)))
                                        .filter(Datum::holds)
                                        .count()
                        > objects.size())
                .filter(it ->
                        objects.sometimes(Term.of(Op.GREATER, it, Term.ONE)) && !isRingBuffer(objects, array, it));
    }

    private static boolean isRingBuffer(Table objects, Term array, Term count) {
        Term startsLate = Term.of(
                Op.AND,
                Term.of(Op.EQUAL, Term.of(Op.AT, array, Term.ZERO), Term.NULL),
                Term.of(Op.GREATER, count, Term.ZERO));
        return 10 * objects.values(startsLate).filter(Datum::holds).count() > objects.size();
    }

    private static Term occupied(Table objects, Term array) {
        return Term.of(
                Op.MINUS,
                array.length(),
                Term.of(Op.COUNT, array, objects.isNumber(Term.of(Op.LAST, array)) ? Term.ZERO : Term.NULL));
    }

    private static List<Structure> structures(Table objects, Term start) {
        boolean inArray = objects.has(start, Datum.Kind.SEQUENCE);
        Table firsts = inArray ? objects.over(start) : objects;
        Term first = inArray ? Term.ELEMENT : start;
        List<Term> fields = Vocabulary.fields(firsts, first);
        List<String> links = fields.stream()
                .filter(it -> leadsToItsLike(firsts, it))
                .map(Term::name)
                .toList();
        List<String> flags = fields.stream()
                .filter(it -> firsts.has(it, Datum.Kind.BOOLEAN))
                .map(Term::name)
                .toList();
        List<Structure> found = new ArrayList<>();
        for (int i = 0; i < links.size(); i++) {
            List<String> one = List.of(links.get(i));
            found.add(new Structure(inArray ? Structure.Kind.TABLE : Structure.Kind.CHAIN, start, one));
            if (!inArray) {
                found.add(new Structure(Structure.Kind.RING, start, one));
                for (String second : links.subList(i + 1, links.size())) {
                    tree(objects, start, links.get(i), second, flags).ifPresent(found::add);
                }
            }
        }
        found.removeIf(it -> !objects.always(it.isWellFormed()));
        return found;
    }

    private static Optional<Structure> tree(Table objects, Term start, String left, String right, List<String> flags) {
        Stream<List<String>> guarded =
                guarded(left, flags).flatMap(one -> guarded(right, flags).map(other -> List.of(one, other)));
        return Stream.concat(Stream.of(List.of(left, right)), guarded)
                .map(links -> new Structure(Structure.Kind.TREE, start, links))
                .filter(it -> objects.always(it.isWellFormed()))
                .filter(it -> objects.over(it.nodes())
                        .sometimes(Term.join(
                                Op.AND,
                                it.links().stream()
                                        .map(link ->
                                                Term.of(Op.UNEQUAL, Term.of(Op.CHILD, link, Term.ELEMENT), Term.NULL))
                                        .toList())))
                .max(Comparator.comparingLong(it -> objects.values(it.nodes())
                        .mapToLong(nodes -> nodes.parts().size())
                        .sum()));
    }

    private static Stream<String> guarded(String link, List<String> flags) {
        return flags.stream().flatMap(flag -> Stream.of(link + " unless " + flag, link + " if " + flag));
    }

    private static boolean leadsToItsLike(Table table, Term field) {
        return table.values(field)
                .flatMap(value -> value.kind() == Datum.Kind.SEQUENCE ? value.parts().stream() : Stream.of(value))
                .anyMatch(value -> value.fieldNames().contains(field.name()));
    }

    /** A list that is threaded through all nodes of a tree or a table is a structure of its own. */
    private static boolean isPartOf(Table objects, Structure part, Structure whole) {
        boolean threaded = part.kind().compareTo(Structure.Kind.CHAIN) >= 0
                && whole.kind().compareTo(Structure.Kind.CHAIN) < 0
                && Collections.disjoint(part.linkFields(), whole.linkFields())
                && objects.areSame(part.nodes().length(), whole.nodes().length());
        return !threaded && objects.always(Term.of(Op.HAS_ALL, whole.nodes(), part.nodes()));
    }

    /** The fields of the nodes that hold the user's values: references to no nodes, or else the most varied number. */
    static List<String> payloads(Table objects, Structure structure) {
        Table nodes = objects.over(structure.nodes());
        List<Term> fields = Vocabulary.fields(nodes, Term.ELEMENT).stream()
                .filter(it -> nodes.varies(it)
                        && !leadsToItsLike(nodes, it)
                        && Vocabulary.enumTests(nodes, it).isEmpty())
                .toList();
        List<String> references = fields.stream()
                .filter(it -> nodes.has(it, Datum.Kind.LEAF) || nodes.has(it, Datum.Kind.OBJECT))
                .map(Term::name)
                .toList();
        Optional<String> number = fields.stream()
                .filter(nodes::isNumber)
                .max(Comparator.comparingLong(
                        it -> nodes.values(it).map(Datum::number).distinct().count()))
                .map(Term::name);
        return references.isEmpty() ? number.stream().toList() : references;
    }
}
