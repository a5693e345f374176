package dev.surmise.contracts.internal.postconditions;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Graphs;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.nio.Buffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.regex.Matcher;

/** What a method may change. */
final class Assignable {
    /** The JDK's kinds of object with a state that no copy shows. */
    private static final List<Class<?>> OPAQUE = List.of(
            AutoCloseable.class,
            Buffer.class,
            Calendar.class,
            Executor.class,
            Iterator.class,
            Matcher.class,
            MessageDigest.class,
            Random.class);

    private final Routine routine;
    private final Table calls;
    private final List<Term> conditions = new ArrayList<>();
    private final List<String> places = new ArrayList<>();

    private Assignable(Routine routine, Table calls) {
        this.routine = routine;
        this.calls = calls;
    }

    /** Empty if there is nothing that it could change. */
    static Optional<Formula> of(Routine routine, Table calls) {
        Assignable clause = new Assignable(routine, calls);
        if (routine.hasReceiver() && routine.receiverCanChange()) {
            clause.addReceiver();
        }
        boolean receiverChanges = !clause.places.isEmpty();
        routine.parameters().forEach(name -> clause.addArgument(name, receiverChanges));
        String jml = "assignable " + (clause.places.isEmpty() ? "\\nothing" : String.join(", ", clause.places)) + ";";
        return clause.conditions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Formula(Formula.Kind.ALWAYS, Term.join(Op.AND, clause.conditions), jml));
    }

    private void addReceiver() {
        List<String> fields =
                Vocabulary.fields(calls, Term.THIS).stream().map(Term::name).toList();
        List<String> changed = fields.stream()
                .filter(field -> isOpaque(Term.THIS.get(field))
                        || !calls.always(unchangedBut(
                                fields.stream().filter(it -> !it.equals(field)).toList())))
                .toList();
        if (!changed.isEmpty()) {
            conditions.add(unchangedBut(changed));
            changed.forEach(field -> places.add((routine.parameters().contains(field) ? "this." : "") + field));
        } else if (calls.always(Interface.unchanged(Term.THIS))) {
            conditions.add(Interface.unchanged(Term.THIS));
        } else {
            places.add("this.*");
        }
    }

    /** What is handed to an object may be a part of it, or a view, and then changes with it. */
    private void addArgument(String name, boolean receiverChanges) {
        Term argument = Term.now(name);
        Term unchanged = Interface.unchanged(argument);
        boolean changes = calls.rows().stream()
                .anyMatch(row -> !row.value(unchanged).holds()
                        && !(receiverChanges
                                && overlap(row.call().old(name), row.call().old(Call.THIS))));
        if (changes || isOpaque(argument)) {
            places.add(name + (calls.has(argument, Datum.Kind.SEQUENCE) ? "[*]" : ".*"));
        } else if (!receiverChanges
                && (calls.has(argument, Datum.Kind.OBJECT) || calls.has(argument, Datum.Kind.SEQUENCE))) {
            conditions.add(unchanged);
        }
    }

    private boolean isOpaque(Term term) {
        return calls.values(term)
                .filter(value -> value.kind() == Datum.Kind.LEAF)
                .flatMap(value -> value.original().stream())
                .anyMatch(object -> OPAQUE.stream().anyMatch(type -> type.isInstance(object)));
    }

    private static Term unchangedBut(List<String> fields) {
        return Term.of(Op.UNCHANGED_BUT, String.join(", ", fields), Term.THIS.old(), Term.THIS);
    }

    private static boolean overlap(Datum one, Datum other) {
        Set<Datum> reached = Graphs.holders(other);
        return Graphs.holders(one).stream().anyMatch(reached::contains);
    }
}
