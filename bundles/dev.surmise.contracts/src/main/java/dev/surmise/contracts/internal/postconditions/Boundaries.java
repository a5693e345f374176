package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The clauses that need no search: what a method may change, and what it may throw. */
final class Boundaries {
    private Boundaries() {}

    /** Empty if there is nothing that it could change. */
    static Optional<Formula> assignable(Routine routine, Table calls) {
        List<Term> conditions = new ArrayList<>();
        List<String> places = new ArrayList<>();
        if (routine.hasReceiver() && routine.receiverCanChange()) {
            List<String> fields =
                    Vocabulary.fields(calls, Term.THIS).stream().map(Term::name).toList();
            List<String> changed = fields.stream()
                    .filter(field -> !calls.always(sameField(fields, field)))
                    .toList();
            if (calls.always(Interface.unchanged(Term.THIS))) {
                conditions.add(Interface.unchanged(Term.THIS));
            } else if (changed.isEmpty()) {
                places.add("this.*");
            } else {
                conditions.add(Term.of(Op.UNCHANGED_BUT, String.join(", ", changed), Term.THIS.old(), Term.THIS));
                changed.forEach(field -> places.add((routine.parameters().contains(field) ? "this." : "") + field));
            }
        }
        for (String name : routine.parameters()) {
            Term argument = Term.now(name);
            // What is handed to an object may be a part of it, or a view.
            boolean aliased = !places.isEmpty() && routine.hasReceiver();
            if (calls.has(argument, Datum.Kind.OBJECT) || calls.has(argument, Datum.Kind.SEQUENCE)) {
                if (!aliased && calls.always(Interface.unchanged(argument))) {
                    conditions.add(Interface.unchanged(argument));
                } else if (!calls.always(Term.of(
                        Op.OR, Interface.unchanged(argument), Term.of(Op.NOT, Interface.unchanged(Term.THIS))))) {
                    places.add(name + (calls.has(argument, Datum.Kind.OBJECT) ? ".*" : "[*]"));
                }
            }
        }
        String jml = "assignable " + (places.isEmpty() ? "\\nothing" : String.join(", ", places)) + ";";
        return conditions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Formula(Formula.Kind.ALWAYS, Term.join(Op.AND, conditions), jml));
    }

    private static Term sameField(List<String> fields, String field) {
        return Term.of(
                Op.UNCHANGED_BUT,
                fields.stream().filter(it -> !it.equals(field)).collect(Collectors.joining(", ")),
                Term.THIS.old(),
                Term.THIS);
    }

    static Formula signalsOnly(List<Class<?>> thrown) {
        Term returned = Term.of(Op.EQUAL, Term.THROWN, Term.NULL);
        if (thrown.isEmpty()) {
            return new Formula(Formula.Kind.ALWAYS, returned, "signals_only \\nothing;");
        }
        Term listed =
                Term.of(Op.IS_A, thrown.stream().map(Class::getName).collect(Collectors.joining(", ")), Term.THROWN);
        return new Formula(
                Formula.Kind.ALWAYS,
                Term.of(Op.OR, returned, listed),
                "signals_only " + thrown.stream().map(Class::getSimpleName).collect(Collectors.joining(", ")) + ";");
    }

    /** That a call which throws changes nothing, if others do. */
    static Optional<Formula> failsCleanly(Table calls, Interface face) {
        Term threw = Term.of(Op.UNEQUAL, Term.THROWN, Term.NULL);
        Term clean = Term.of(Op.IMPLIES, threw, Interface.unchanged(Term.THIS));
        return face.changed().contains(Term.THIS) && calls.sometimes(threw) && calls.always(clean)
                ? Optional.of(new Formula(Formula.Kind.ALWAYS, clean, "signals (Exception) \\not_modified(this);"))
                : Optional.empty();
    }

    /** The classes of what was thrown, without those that others include. */
    static List<Class<?>> thrown(Table calls) {
        List<Class<?>> all = calls.values(Term.THROWN)
                .flatMap(it -> it.original().stream())
                .<Class<?>>map(Class.class::cast)
                .distinct()
                .sorted(Comparator.comparing(Class::getName))
                .toList();
        return all.stream()
                .filter(type -> all.stream().noneMatch(other -> other != type && other.isAssignableFrom(type)))
                .toList();
    }
}
