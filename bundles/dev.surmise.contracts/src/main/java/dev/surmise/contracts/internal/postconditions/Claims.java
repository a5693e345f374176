package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Bookkeeping;
import dev.surmise.contracts.internal.vocabulary.Calculations;
import dev.surmise.contracts.internal.vocabulary.Rearrangements;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What may be claimed of a method's outputs. */
final class Claims {
    private final Vocabulary words;
    private final Table table;
    private final Interface face;
    private final List<Term> named;
    private final List<Term> all = new ArrayList<>();
    private final List<Term> calculated = new ArrayList<>();

    /** @param named the class's constants */
    Claims(Vocabulary words, Interface face, List<Term> named, boolean takesCode) {
        this.words = words;
        this.face = face;
        this.named = named;
        table = words.table();
        List<Term> outputs = List.copyOf(face.outputs().keySet());
        List<Term> numbers = outputs.stream()
                .filter(it -> table.isNumber(it) && !table.has(it, Datum.Kind.LEAF))
                .toList();
        numbers.forEach(this::addBounds);
        List<Term> exact = numbers.stream()
                .filter(it -> !Bookkeeping.isChangeCounter(it.name()))
                .toList();
        if (!exact.isEmpty()) {
            new Calculations(words).matching(exact).forEach(this::addNumber);
        }
        for (Term output : outputs.stream().filter(it -> !numbers.contains(it)).toList()) {
            if (table.has(output, Datum.Kind.BOOLEAN) && !table.has(output, Datum.Kind.LEAF)) {
                all.addAll(List.of(output, output.opposite()));
            } else if (takesCode) {
                // The tests' lambdas answer with constants, so what comes of them would look more regular than it is.
                all.add(Term.of(Op.EQUAL, output, output.old()));
            } else if (table.has(output, Datum.Kind.SEQUENCE)) {
                addSequence(output);
            } else {
                addReference(output);
            }
        }
        all.removeIf(claim -> claim.parts().size() == 2 && claim.part(0).equals(claim.part(1)));
    }

    List<Term> all() {
        return all;
    }

    /** The calculations that explain most of each number. Conditions are often about the same. */
    List<Term> calculated() {
        return calculated;
    }

    private void addNumber(Term output, List<Term> terms) {
        terms.stream().filter(it -> !words.numbers().contains(it)).limit(1).forEach(calculated::add);
        List<Term> values = table.values(output)
                                        .filter(Datum::isNumber)
                                        .map(Datum::number)
                                        .distinct()
                                        .limit(5)
                                        .count()
                                < 5
                        && output.equals(Term.RESULT)
                ? namesFor(output)
                : List.of();
        Stream.of(
                        terms,
                        words.numbers(),
                        values.isEmpty() ? words.constants() : values,
                        values.isEmpty() ? List.of(Term.number(-1L)) : List.<Term>of())
                .flatMap(List::stream)
                .forEach(term -> all.add(Term.of(Op.EQUAL, output, term)));
        all.addAll(List.of(Term.of(Op.IS_NAN, output), Term.of(Op.EQUAL, output, Term.NULL)));
    }

    /** If each of the few results has a name, the names are meant. */
    private List<Term> namesFor(Term output) {
        List<Term> fitting = named.stream()
                .filter(it -> table.sometimes(Term.of(Op.EQUAL, output, it)))
                .toList();
        boolean complete = fitting.size() > 1
                && table.always(Term.join(
                        Op.OR,
                        fitting.stream()
                                .map(it -> Term.of(Op.EQUAL, output, it))
                                .toList()));
        return complete ? fitting : List.of();
    }

    private void addBounds(Term output) {
        if (Bookkeeping.isChangeCounter(output.name())) {
            all.add(Term.of(Op.GREATER, output, output.old()));
            return;
        }
        List<Term> bounds = new ArrayList<>(List.of(Term.ZERO, output.old()));
        if (output.equals(Term.RESULT)) {
            bounds.addAll(words.numbers().stream()
                    .filter(it -> face.arguments().contains(it) || it.op() == Op.LENGTH)
                    .toList());
        }
        for (Term bound : bounds) {
            Stream.of(Op.AT_LEAST, Op.AT_MOST, Op.GREATER, Op.LESS)
                    .map(op -> Term.of(op, output, bound))
                    .filter(claim -> bound.equals(Term.ZERO) ? output.equals(Term.RESULT) : table.always(claim))
                    .forEach(all::add);
        }
    }

    private void addReference(Term output) {
        all.addAll(List.of(Term.of(Op.EQUAL, output, Term.NULL), Term.of(Op.UNEQUAL, output, Term.NULL)));
        all.addAll(Vocabulary.enumTests(table, output));
        Stream.concat(words.references().stream(), words.texts().stream())
                .forEach(term -> all.add(Term.of(Op.EQUAL, output, term)));
        for (Term left : words.references().stream()
                .filter(it -> Vocabulary.isText(table, it))
                .toList()) {
            words.references().forEach(right -> all.add(Term.of(Op.EQUAL, output, Term.of(Op.PLUS, left, right))));
        }
        words.sequences().forEach(sequence -> all.add(Term.of(Op.HAS, sequence, output)));
    }

    private void addSequence(Term output) {
        List<Term> operands = new ArrayList<>(words.elementsAmong(face.arguments()));
        if (face.outputs().containsKey(Term.RESULT)
                && !table.has(Term.RESULT, Datum.Kind.BOOLEAN)
                && !output.all().anyMatch(Term.RESULT::equals)) {
            // Another term for the result, so that this clause is not taken to say what the result is.
            operands.add(Term.of(Op.RESULT, "given"));
        }
        all.addAll(new Rearrangements(words, operands).claims(output));
        all.add(Term.of(Op.EQUAL, output.length(), Term.ZERO));
        List<Term> weak = new ArrayList<>(List.of(Term.of(Op.IS_SORTED, output, Term.NULL)));
        if (output.op() != Op.SLICE && output.op() != Op.EACH) {
            weak.add(Term.of(Op.UNEQUAL, output, Term.NULL));
        }
        Stream.concat(words.sequences().stream(), words.maps().stream())
                .forEach(other ->
                        weak.addAll(List.of(Term.of(Op.HAS_ALL, output, other), Term.of(Op.HAS_ALL, other, output))));
        words.numbers().forEach(number -> weak.add(Term.of(Op.EQUAL, output.length(), number)));
        for (Term operand : words.elementsAmong(face.arguments())) {
            if (Vocabulary.isMap(table, output)) {
                weak.add(Term.of(
                        Op.IS_PERMUTATION_OF,
                        Term.of(Op.REMOVE_KEY, output, operand),
                        Term.of(Op.REMOVE_KEY, output.old(), operand)));
            }
            weak.add(Term.of(Op.HAS, output, operand));
            weak.add(Term.of(Op.NOT, Term.of(Op.HAS, output, operand)));
        }
        boolean longOnes = table.sometimes(Term.of(Op.GREATER, output.length(), Term.number(2L)));
        weak.stream().filter(it -> longOnes && table.always(it)).forEach(all::add);
    }
}
