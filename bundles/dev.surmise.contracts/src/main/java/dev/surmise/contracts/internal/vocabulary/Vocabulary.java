package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The simplest terms that a clause may rest on, sorted by the values that they take. */
public final class Vocabulary {
    private static final int MOST_NUMBERS = 14;

    private final Table table;
    private final Mentions mentions;
    private final List<Term> numbers = new ArrayList<>();
    private final List<Term> truths = new ArrayList<>();
    private final List<Term> references = new ArrayList<>();
    private final List<Term> sequences = new ArrayList<>();
    private final List<Term> maps = new ArrayList<>();
    private final List<Term> constants = new ArrayList<>(List.of(Term.ZERO, Term.ONE));
    private final List<Term> nullable = new ArrayList<>();

    public Vocabulary(Table table, Mentions mentions) {
        this.table = table;
        this.mentions = mentions;
        for (Term constant : mentions.constants()) {
            if (constant.op() != Op.TEXT && constants.stream().noneMatch(it -> table.areSame(it, constant))) {
                constants.add(constant);
            }
        }
    }

    /** It is left out if it is always 0, 1 or the like, or is always the same as an earlier one. */
    public void add(Term term) {
        if (table.has(term, Datum.Kind.NULL)) {
            nullable.add(term);
        }
        List<Term> home = table.has(term, Datum.Kind.SEQUENCE) && !table.has(term, Datum.Kind.LEAF)
                ? (isMap(table, term) ? maps : sequences)
                : table.has(term, Datum.Kind.LEAF) || table.has(term, Datum.Kind.OBJECT)
                        ? references
                        : table.has(term, Datum.Kind.BOOLEAN) ? truths : numbers;
        // A capacity that never varies still says more than its value.
        boolean varies = table.varies(term)
                || (table.size() > 0 && Math.abs(table.column(term)[0].number()) > 2)
                || table.has(term, Datum.Kind.LEAF)
                || table.has(term, Datum.Kind.OBJECT)
                || table.has(term, Datum.Kind.SEQUENCE);
        if (varies
                && (numbers.size() < MOST_NUMBERS || !table.isNumber(term))
                && home.stream().noneMatch(other -> table.areSame(term, other))) {
            home.add(term);
        }
    }

    /** Adds what can be asked of the sequences and maps so far. */
    public void derive(List<Term> arguments) {
        List<Term> indexes = arguments.stream()
                .filter(it -> numbers.contains(it) && table.has(it, Datum.Kind.WHOLE))
                .toList();
        for (Term all : Stream.concat(sequences.stream(), maps.stream()).toList()) {
            add(all.length());
        }
        references.stream()
                .filter(arguments::contains)
                .filter(it -> isText(table, it))
                .toList()
                .forEach(text -> add(text.length()));
        for (Term map : List.copyOf(maps)) {
            for (Term key : elementsAmong(arguments)) {
                add(Term.of(Op.HAS, Term.of(Op.KEYS, map), key));
                add(Term.of(Op.HAS, Term.of(Op.VALUES, map), key));
                add(Term.of(Op.LOOK_UP, map, key));
            }
            for (Term side : List.of(Term.of(Op.KEYS, map), Term.of(Op.VALUES, map))) {
                add(Term.of(Op.AT, side, Term.ZERO));
                add(Term.of(Op.LAST, side));
            }
        }
        for (Term all : List.copyOf(sequences)) {
            for (Term element : elementsAmong(arguments)) {
                Stream.of(Op.HAS, Op.INDEX_OF, Op.LAST_INDEX_OF, Op.COUNT)
                        .forEach(op -> add(Term.of(op, all, element)));
            }
            indexes.forEach(index -> add(Term.of(Op.AT, all, index)));
            add(Term.of(Op.AT, all, Term.ZERO));
            Stream.of(Op.LAST, Op.LEAST, Op.GREATEST).forEach(op -> add(Term.of(op, all)));
            if (table.isNumber(Term.of(Op.LAST, all))) {
                add(Term.of(Op.SUM_OF, all));
            }
            add(Term.of(Op.HAS, all, Term.NULL));
            for (Term other : sequences.stream().filter(it -> !it.equals(all)).toList()) {
                Stream.of(Op.HAS_ALL, Op.HAS_ANY, Op.EQUAL).forEach(op -> add(Term.of(op, all, other)));
            }
        }
    }

    /** Those that could be put into a sequence. */
    public List<Term> elementsAmong(List<Term> terms) {
        return terms.stream()
                .filter(it -> numbers.contains(it) || references.contains(it))
                .toList();
    }

    /** Each way to compare two terms once, without the opposites. */
    public List<Term> conditions(List<Term> compounds) {
        List<Term> all = new ArrayList<>();
        nullable.stream().filter(it -> !isComputed(it)).forEach(term -> all.add(Term.of(Op.EQUAL, term, Term.NULL)));
        all.addAll(truths);
        List<Term> flags = truths.stream().filter(it -> it.op() == Op.NOW).toList();
        flags.forEach(one ->
                flags.stream().skip(flags.indexOf(one) + 1L).forEach(other -> all.add(Term.of(Op.EQUAL, one, other))));
        List<Term> plain = numbers.stream().filter(it -> !isComputed(it)).toList();
        for (int i = 0; i < plain.size(); i++) {
            if (table.has(plain.get(i), Datum.Kind.REAL)) {
                all.add(Term.of(Op.IS_NAN, plain.get(i)));
            }
            for (Term other : Stream.concat(constants.stream(), plain.stream().skip(i + 1L))
                    .toList()) {
                boolean accident = plain.get(i).op() == Op.LENGTH
                        && isText(table, plain.get(i).part(0))
                        && other.equals(Term.ONE);
                all.addAll(accident ? List.of() : comparisons(plain.get(i), other));
            }
        }
        for (Term compound : compounds) {
            if (compound.op() == Op.MATH) {
                all.addAll(comparisons(compound, Term.ZERO));
                continue;
            }
            if (!table.has(compound, Datum.Kind.REAL)) {
                all.addAll(overflows(compound));
            }
            constants.forEach(constant -> all.addAll(comparisons(compound, constant)));
            plain.stream()
                    .filter(it -> compound.all().noneMatch(it::equals))
                    .forEach(other -> all.addAll(comparisons(compound, other)));
        }
        List<Term> objects = references.stream().filter(it -> !isComputed(it)).toList();
        for (int i = 0; i < objects.size(); i++) {
            Term one = objects.get(i);
            // Two that meet only where both are null are better each compared with null.
            objects.stream()
                    .skip(i + 1L)
                    .map(other -> Term.of(Op.EQUAL, one, other))
                    .filter(it -> table.sometimes(Term.of(Op.AND, it, Term.of(Op.UNEQUAL, one, Term.NULL))))
                    .forEach(all::add);
            all.addAll(enumTests(table, one));
            texts().forEach(text -> all.add(Term.of(Op.EQUAL, one, text)));
        }
        return all;
    }

    private static List<Term> overflows(Term whole) {
        return List.of(
                Term.of(Op.LESS, whole, Term.number((long) Integer.MIN_VALUE)),
                Term.of(Op.GREATER, whole, Term.number((long) Integer.MAX_VALUE)),
                Term.of(Op.LESS, whole, Term.number(Long.MIN_VALUE)),
                Term.of(Op.GREATER, whole, Term.number(Long.MAX_VALUE)));
    }

    public static List<Term> comparisons(Term one, Term other) {
        return Stream.of(Op.EQUAL, Op.LESS, Op.GREATER)
                .map(op -> Term.of(op, one, other))
                .toList();
    }

    /** That a term is this or that constant of its enum. */
    public static List<Term> enumTests(Table table, Term term) {
        return table.values(term)
                .flatMap(value -> value.original().stream())
                .flatMap(value -> value instanceof Enum<?> constant && !(value instanceof Comparator<?>)
                        ? Stream.of(constant.name())
                        : Stream.empty())
                .distinct()
                .sorted()
                .map(name -> Term.of(Op.IS, name, term))
                .toList();
    }

    /** The fields of the objects that a term stands for. */
    public static List<Term> fields(Table table, Term owner) {
        Set<String> common = new LinkedHashSet<>();
        List<List<String>> layouts = table.values(owner)
                .filter(it -> it.kind() == Datum.Kind.OBJECT)
                .map(Datum::fieldNames)
                .distinct()
                .toList();
        layouts.stream().limit(1).forEach(common::addAll);
        layouts.forEach(common::retainAll);
        return common.stream().map(owner::get).toList();
    }

    /** Whether it is always a string, or null. */
    public static boolean isText(Table table, Term term) {
        return table.isNumber(term.length())
                && table.values(term)
                        .allMatch(it ->
                                it.original().map(String.class::isInstance).orElse(!it.isNumber()));
    }

    public static boolean isMap(Table table, Term term) {
        return table.values(term)
                .anyMatch(value -> value.kind() == Datum.Kind.SEQUENCE
                        && !value.parts().isEmpty()
                        && value.parts().get(0).kind() == Datum.Kind.SEQUENCE
                        && value.parts().get(0).original().isEmpty());
    }

    /** Such a term makes a good result, but a poor condition. */
    private static boolean isComputed(Term term) {
        return switch (term.op()) {
            case INDEX_OF, LAST_INDEX_OF, COUNT, SUM_OF, LEAST, GREATEST, LAST, AT -> true;
            default -> false;
        };
    }

    public Table table() {
        return table;
    }

    public Mentions mentions() {
        return mentions;
    }

    public List<Term> numbers() {
        return numbers;
    }

    public List<Term> constants() {
        return constants;
    }

    public List<Term> texts() {
        return mentions.constants().stream().filter(it -> it.op() == Op.TEXT).toList();
    }

    public List<Term> references() {
        return references;
    }

    public List<Term> sequences() {
        return sequences;
    }

    public List<Term> maps() {
        return maps;
    }
}
