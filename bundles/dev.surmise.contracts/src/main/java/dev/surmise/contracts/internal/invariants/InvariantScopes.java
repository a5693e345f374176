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
import java.util.stream.Stream;

/** What invariants may say: of the object, of each node of a structure, and of each slot of an array. */
final class InvariantScopes {
    private final Scope whole;
    private final Table objects;
    private final Anatomy anatomy;
    private final List<String> hashFunctions;
    private final List<Term> fields;
    private final List<Scope> scopes = new ArrayList<>();

    InvariantScopes(Scope whole, Anatomy anatomy, List<String> hashFunctions) {
        this.whole = whole;
        this.anatomy = anatomy;
        this.hashFunctions = hashFunctions;
        objects = whole.table();
        // What has never changed may well change through a method that was not tried.
        fields = Vocabulary.fields(objects, Term.THIS).stream()
                .filter(it -> !Vocabulary.isChangeCounter(it)
                        && (objects.varies(it)
                                || objects.has(it, Datum.Kind.OBJECT)
                                || objects.has(it, Datum.Kind.SEQUENCE)))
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
        return scopes;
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
            claims.add(Term.of(Op.EQUAL, Term.of(Op.BIT_AND, number, Term.of(Op.MINUS, number, Term.ONE)), Term.ZERO));
        }
        claims.removeIf(it -> (it.op() != Op.EQUAL || it.part(0).op() == Op.BIT_AND) && !objects.always(it));
        // A field that equals a length is no term of the vocabulary's, but that is worth saying.
        for (Term array : Anatomy.arrays(objects)) {
            numbers.forEach(number -> claims.add(Term.of(Op.EQUAL, array.length(), number)));
        }
        for (Term field : fields) {
            claims.addAll(statesOf(objects, field));
            for (Structure structure : anatomy.structures().stream()
                    .filter(it -> anatomy.isScaffolding(objects, field))
                    .toList()) {
                Stream.of(Term.of(Op.LAST, structure.nodes()), Term.of(Op.AT, structure.nodes(), Term.ZERO))
                        .filter(end -> !structure.start().equals(field))
                        .forEach(end -> claims.add(Term.of(Op.EQUAL, field, end)));
            }
            if (anatomy.isScaffolding(objects, field)) {
                Vocabulary.fields(objects, field).stream()
                        .filter(it -> !objects.isNumber(it))
                        .forEach(inner -> claims.addAll(statesOf(objects, inner)));
            }
        }
        for (Structure structure : anatomy.structures()) {
            // A sentinel.
            Term last = Term.of(Op.LAST, structure.nodes());
            Vocabulary.fields(objects, last).stream()
                    .filter(it -> objects.has(it, Datum.Kind.WHOLE) && !objects.varies(it))
                    .forEach(it ->
                            claims.add(Term.of(Op.EQUAL, it, Term.number((long) objects.column(it)[0].number()))));
        }
        List<Term> conditions = new ArrayList<>(words.conditions(List.of()));
        conditions.removeIf(it -> it.parts().contains(Term.ONE));
        finish(whole, claims, conditions, 1);
    }

    private void addNodes(Structure structure) {
        Scope scope =
                whole.over(structure.nodes(), rule -> Formula.invariant(Textbook.forNodes(structure, rule.term())));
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
            if (nodes.has(field, Datum.Kind.OBJECT)) {
                Stream.of(Op.PREVIOUS, Op.NEXT)
                        .filter(op -> structure.kind() == Structure.Kind.TREE)
                        .forEach(op -> claims.add(Term.of(Op.EQUAL, field, Term.of(op, Term.ALL, Term.INDEX))));
            }
            if (nodes.has(field, Datum.Kind.LEAF)) {
                hashFunctions.forEach(function -> outputs.stream()
                        .filter(it -> it.op() == Op.GET && it.part(0).equals(Term.ELEMENT))
                        .forEach(number ->
                                claims.add(Term.of(Op.EQUAL, number, Term.of(Op.HASH, function, Term.THIS, field)))));
            }
        }
        if (structure.kind() == Structure.Kind.TABLE) {
            outputs.forEach(number -> claims.add(Term.of(
                    Op.EQUAL,
                    Term.of(Op.BUCKET, structure.spelling(), structure.start(), Term.ELEMENT),
                    Term.of(Op.FLOOR_MOD, number, structure.start().length()))));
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
            for (Term other : marks.stream().filter(it -> !it.equals(mark)).toList()) {
                conditions.add(Term.of(Op.WITHIN, Term.INDEX, mark, other));
                conditions.add(Term.of(
                        Op.LESS, Term.of(Op.FLOOR_MOD, Term.of(Op.MINUS, Term.INDEX, mark), array.length()), other));
            }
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
            return List.of(Term.of(Op.AT_MOST, number, other));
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
