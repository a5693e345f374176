package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The clauses on exceptions that need no search. */
final class Boundaries {
    private Boundaries() {}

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
