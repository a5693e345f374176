package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.evolving.Scope;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Calculations;
import dev.surmise.contracts.internal.vocabulary.Mentions;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What invariants may say: of the object, of each node of a structure, and of each slot of an array. */
final class InvariantScopes {
    private final Scope whole;
    private final Table objects;
    private final Anatomy anatomy;

    private final List<Term> fields;
    private final List<Scope> scopes = new ArrayList<>();

    InvariantScopes(Scope whole, Anatomy anatomy) {
        this.whole = whole;
        this.anatomy = anatomy;

        objects = whole.table();
        // What has never changed may well change through a method that was not tried.
        fields = anatomy.fields().stream()
                .filter(it -> objects.varies(it)
                        || objects.has(it, Datum.Kind.OBJECT)
                        || objects.has(it, Datum.Kind.SEQUENCE))
                .toList();
    }

    List<Scope> all() {
        addObject();
        anatomy.structures().stream()
                .filter(it -> !anatomy.isThreaded(objects, it))
                .forEach(this::addNodes);
        Anatomy.arrays(objects).stream()
                .filter(array ->
                        anatomy.structures().stream().noneMatch(it -> it.start().equals(array)))
                .forEach(this::addSlots);
        anatomy.columns().stream()
                .filter(it -> objects.isNumber(Term.of(Op.LAST, it)))
                .forEach(this::addSigns);
        return scopes;
    }

    private void addSigns(Term numbers) {
        finish(
                whole.over(numbers, rule -> Formula.invariant(Term.of(Op.FOR_ALL, numbers, rule.term()))),
                Stream.of(Op.GREATER, Op.AT_LEAST)
                        .map(op -> Term.of(op, Term.ELEMENT, Term.ZERO))
                        .toList(),
                List.of(),
                1);
    }

    private void addObject() {
        Vocabulary words = new Vocabulary(objects, Mentions.NONE);
        fields.forEach(words::add);
        fields.stream().filter(it -> objects.has(it, Datum.Kind.SEQUENCE)).forEach(it -> words.add(it.length()));
        anatomy.structures().forEach(structure -> words.add(structure.nodes().length()));

        List<Term> claims = new ArrayList<>();
        List<Term> numbers = fields.stream().filter(objects::isNumber).toList();
        claims.addAll(equations(words, numbers));
        for (Term number : Stream.concat(
                        numbers.stream(),
                        words.numbers().stream()
                                .filter(it -> it.op() == Op.LENGTH && it.part(0).op() == Op.GET))
                .toList()) {
            claims.addAll(List.of(Term.of(Op.AT_LEAST, number, Term.ZERO), Term.of(Op.GREATER, number, Term.ZERO)));
            words.numbers().stream()
                    .filter(other -> !other.equals(number))
                    .forEach(other -> claims.addAll(bounds(number, other)));
            claims.add(constancy(number)
                    .orElse(Term.of(
                            Op.EQUAL, Term.of(Op.BIT_AND, number, Term.of(Op.MINUS, number, Term.ONE)), Term.ZERO)));
        }
        claims.removeIf(it -> (it.op() != Op.EQUAL || it.part(0).op() == Op.BIT_AND) && !objects.always(it));
        // A field that equals a length is no term of the vocabulary's, but that is worth saying.
        List<Term> arrays = Anatomy.arrays(objects);
        for (Term array : arrays) {
            numbers.forEach(number -> claims.add(Term.of(Op.EQUAL, array.length(), number)));
            arrays.subList(0, arrays.indexOf(array)).stream()
                    .map(other -> Term.of(Op.EQUAL, other.length(), array.length()))
                    .filter(objects::always)
                    .forEach(claims::add);
        }
        Stream.of(arrays, anatomy.contents(), anatomy.columns())
                .flatMap(List::stream)
                .filter(it -> objects.isNumber(Term.of(Op.LAST, it)))
                .forEach(all ->
                        numbers.forEach(number -> claims.add(Term.of(Op.EQUAL, number, Term.of(Op.SUM_OF, all)))));
        for (Term field : fields) {
            claims.addAll(statesOf(objects, field));

            if (anatomy.isScaffolding(objects, field)) {
                for (Term inner : Vocabulary.fields(objects, field)) {
                    claims.addAll(statesOf(objects, inner));
                    constancy(inner).ifPresent(claims::add);
                }
            }
        }
        for (Structure structure : anatomy.structures()) {
            // A sentinel.
            Term last = Term.of(Op.LAST, structure.nodes());
            Vocabulary.fields(objects, last).forEach(it -> constancy(it).ifPresent(claims::add));
        }
        List<Term> conditions = new ArrayList<>(words.conditions(List.of()));
        conditions.removeIf(it -> it.parts().contains(Term.ONE));
        finish(whole, claims, conditions, 1);
    }

    /** That it is one number, or a plain object that serves as a marker. */
    private Optional<Term> constancy(Term term) {
        Term number = Term.of(Op.EQUAL, term, Term.number((long) objects.column(term)[0].number()));
        return Stream.of(number, Term.of(Op.IS_MARKER, term))
                .filter(objects::always)
                .findFirst();
    }

    private void addNodes(Structure structure) {
        Scope scope = whole.over(structure.nodes(), rule -> Formula.invariant(structure.forNodes(rule.term())));
        Table nodes = scope.table();
        List<Term> own = Vocabulary.fields(nodes, Term.ELEMENT);
        Vocabulary words = new Vocabulary(nodes, Mentions.NONE);
        List<Term> outputs =
                new ArrayList<>(own.stream().filter(nodes::isNumber).toList());
        List<Term> claims = new ArrayList<>();
        List<Term> conditions = new ArrayList<>();
        conditions.add(Term.of(Op.EQUAL, Term.ELEMENT, structure.start()));
        words.add(Term.INDEX);
        for (Term field : own) {
            claims.addAll(statesOf(nodes, field));
            if (!Anatomy.payloads(objects, structure).contains(field.name())) {
                conditions.addAll(statesOf(nodes, field));
            }
            fields.stream()
                    .filter(it -> !structure.start().equals(Term.THIS) && nodes.areSame(it, field))
                    .forEach(it -> claims.add(Term.of(Op.EQUAL, field, it)));
        }
        for (String link : structure.kind() == Structure.Kind.TREE ? structure.links() : List.<String>of()) {
            Term child = Term.of(Op.CHILD, link, Term.ELEMENT);
            words.add(Term.of(Op.HEIGHT, structure.spelling(), child));
            words.add(Term.of(Op.REACH, structure.spelling(), child).length());
            words.add(Term.of(Op.INDEX_OF, Term.ALL, child));
            for (Term field : own) {
                if (nodes.isNumber(field)) {
                    outputs.add(child.get(field.name()));
                } else if (!nodes.has(field, Datum.Kind.OBJECT) && !nodes.has(field, Datum.Kind.NULL)) {
                    claims.addAll(statesOf(nodes, child.get(field.name())));
                }
            }
        }
        claims.addAll(equations(words, outputs));
        finish(scope, claims, conditions, 1);
    }

    private void addSlots(Term array) {
        Scope scope = whole.over(array, rule -> Formula.invariant(Term.of(Op.FOR_ALL, array, rule.term())));
        Table slots = scope.table();
        List<Term> conditions = new ArrayList<>(fields.stream()
                .filter(it -> objects.has(it, Datum.Kind.BOOLEAN))
                .toList());
        List<Term> marks =
                fields.stream().filter(it -> objects.has(it, Datum.Kind.WHOLE)).toList();
        for (Term mark : marks) {
            conditions.addAll(List.of(
                    Term.of(Op.LESS, Term.INDEX, mark),
                    Term.of(Op.AT_MOST, Term.INDEX, mark),
                    Term.of(Op.GREATER, Term.INDEX, Term.ZERO)));
            marks.stream()
                    .filter(it -> !it.equals(mark))
                    .forEach(other -> conditions.add(Term.of(Op.WITHIN, Term.INDEX, mark, other)));
        }
        List<Term> claims = slots.isNumber(Term.ELEMENT)
                ? List.of(Term.of(Op.EQUAL, Term.ELEMENT, Term.ZERO), Term.of(Op.AT_LEAST, Term.ELEMENT, Term.ZERO))
                : statesOf(slots, Term.ELEMENT);
        finish(scope, claims, conditions, 2);
    }

    private void finish(Scope scope, List<Term> claims, List<Term> conditions, int disjuncts) {
        if (scope.table().size() > 0) {
            scope.limit(disjuncts, 2);
            scope.addClaims(claims);
            scope.addConditions(conditions);
            scopes.add(scope);
        }
    }

    private static List<Term> equations(Vocabulary words, List<Term> outputs) {
        List<Term> claims = new ArrayList<>();
        if (words.table().size() > 0) {
            new Calculations(words)
                    .matching(outputs)
                    .forEach((output, terms) -> terms.forEach(term -> claims.add(Term.of(Op.EQUAL, output, term))));
        }
        return claims;
    }

    /** A bound that is never reached is more likely one of the tests than of the class. */
    private List<Term> bounds(Term number, Term other) {
        if (objects.sometimes(Term.of(Op.EQUAL, number, other))) {
            Term bound = Term.of(Op.AT_MOST, number, other);
            // A limit that nobody checks may be negative.
            return List.of(
                    objects.always(bound) ? bound : Term.of(Op.AT_MOST, number, Term.of(Op.MAX, other, Term.ZERO)));
        }
        return objects.sometimes(Term.of(Op.EQUAL, Term.of(Op.PLUS, number, Term.ONE), other))
                ? List.of(Term.of(Op.LESS, number, other))
                : List.of();
    }

    /** That it is true or false, null or not, or a constant of its enum. */
    private static List<Term> statesOf(Table table, Term term) {
        if (table.has(term, Datum.Kind.BOOLEAN)) {
            return List.of(term, term.opposite());
        } else if (table.isNumber(term)) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(Term.of(Op.EQUAL, term, Term.NULL), Term.of(Op.UNEQUAL, term, Term.NULL)),
                        Vocabulary.enumTests(table, term).stream())
                .toList();
    }
}
