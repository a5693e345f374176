package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Sequences;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the edits of the sequences and maps before a call that often give one after it. */
public final class Rearrangements {
    private final Table rows;
    private final List<Term> edits = new ArrayList<>();

    /** @param operands what may be put in or taken out, or be an index */
    public Rearrangements(Vocabulary vocabulary, List<Term> operands) {
        rows = vocabulary.table().excerpt(Matches.ROWS);
        List<Term> indexes =
                operands.stream().filter(it -> rows.has(it, Datum.Kind.WHOLE)).toList();
        for (Term all : vocabulary.sequences()) {
            List<Term> shorter =
                    new ArrayList<>(List.of(all, Term.of(Op.REMOVE_FIRST, all), Term.of(Op.REMOVE_LAST, all)));
            operands.forEach(element -> shorter.add(Term.of(Op.REMOVE, all, element)));
            edits.addAll(shorter);
            edits.add(Term.of(Op.REVERSE, all));
            for (Term element : operands) {
                shorter.forEach(rest ->
                        edits.addAll(List.of(Term.of(Op.APPEND, rest, element), Term.of(Op.PREPEND, rest, element))));
                indexes.forEach(index -> edits.addAll(
                        List.of(Term.of(Op.INSERT, all, index, element), Term.of(Op.SET, all, index, element))));
            }
            for (Term index : indexes) {
                edits.addAll(List.of(
                        Term.of(Op.REMOVE_AT, all, index),
                        Term.of(Op.SLICE, all, Term.ZERO, index),
                        Term.of(Op.SLICE, all, index, all.length())));
                indexes.forEach(end -> edits.add(Term.of(Op.SLICE, all, index, end)));
            }
            for (Term other : vocabulary.sequences().stream()
                    .filter(it -> !it.equals(all))
                    .toList()) {
                Stream.of(Op.CONCAT, Op.REMOVE_ALL, Op.RETAIN_ALL).forEach(op -> edits.add(Term.of(op, all, other)));
                indexes.forEach(index -> edits.add(Term.of(Op.INSERT_ALL, all, index, other)));
            }
        }
        for (Term map : vocabulary.maps()) {
            List<Term> shorter =
                    new ArrayList<>(List.of(map, Term.of(Op.REMOVE_FIRST, map), Term.of(Op.REMOVE_LAST, map)));
            operands.forEach(key -> shorter.add(Term.of(Op.REMOVE_KEY, map, key)));
            edits.addAll(shorter);
            edits.addAll(List.of(Term.of(Op.KEYS, map), Term.of(Op.VALUES, map), Term.of(Op.REVERSE, map)));
            for (Term key : operands) {
                operands.forEach(value -> shorter.forEach(rest -> edits.add(Term.of(Op.PUT, rest, key, value))));
                edits.add(Term.of(Op.PUT, Term.of(Op.REMOVE_KEY, map, key), key, Term.of(Op.LOOK_UP, map, key)));
            }
        }
    }

    /** That the output is an edit, or has its elements in another order. */
    public List<Term> claims(Term output) {
        Matches exact = new Matches(rows.column(output));
        Matches loose = new Matches(rows.column(output));
        Datum[] outputs = rows.column(output);
        for (Term edit : edits) {
            Datum[] values = rows.column(edit).clone();
            exact.offer(() -> edit, values);
            for (int row = 0; row < values.length; row++) {
                values[row] =
                        Sequences.isPermutationOf(outputs[row], values[row]).holds() ? outputs[row] : Datum.UNDEFINED;
            }
            loose.offer(() -> edit, values);
        }
        return Stream.concat(
                        exact.best().stream().map(edit -> Term.of(Op.EQUAL, output, edit)),
                        loose.best().stream().map(edit -> Term.of(Op.IS_PERMUTATION_OF, output, edit)))
                .toList();
    }
}
