package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Frames;
import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Faults;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses what to ask an object around each call: what gives the same answer twice, and tells something new. */
final class Observers {
    private static final int WALKS = 200;
    private static final int MOST_OBSERVERS = 8;
    private static final Set<String> UNTELLING = Set.of("hashCode", "toString", "clone");

    private final Repertoire repertoire;
    private final Walker walker;
    private final Runner runner;
    private final List<Operation> harmless;

    /** @param harmless the methods that return, and change nothing */
    Observers(Repertoire repertoire, Walker walker, Runner runner, List<Operation> harmless) {
        this.repertoire = repertoire;
        this.walker = walker;
        this.runner = runner;
        this.harmless = harmless;
    }

    List<String> choose() {
        List<String> candidates = new ArrayList<>();
        Class<?> type = repertoire.type();
        if (Map.class.isAssignableFrom(type)) {
            candidates.add(Inspector.ENTRIES);
        } else if (Collection.class.isAssignableFrom(type)
                || (Iterable.class.isAssignableFrom(type) && iteratesAgain())) {
            candidates.add(Inspector.ELEMENTS);
        }
        repertoire.questions().stream()
                .filter(it -> harmless.contains(it)
                        && isPlain(it.result().raw())
                        && !UNTELLING.contains(it.member().getName()))
                .sorted(Comparator.comparingInt(it -> it.member().getName().length()))
                .forEach(it -> candidates.add(it.member().getName() + "()"));
        Table twice = looks(candidates);
        List<Term> known = new ArrayList<>(Vocabulary.fields(twice, Term.THIS));
        List<String> kept = new ArrayList<>();
        for (String name : candidates) {
            Term term = Term.THIS.get(name);
            boolean view = name.startsWith("\\");
            // An element of the view is better named through the view.
            boolean telling = view
                    || (twice.varies(term)
                            && known.stream().noneMatch(other -> twice.areSame(term, other))
                            && (kept.isEmpty()
                                    || !kept.get(0).startsWith("\\")
                                    || twice.isNumber(term)
                                    || twice.has(term, Datum.Kind.BOOLEAN)));
            if (telling && twice.areSame(term, term.old()) && kept.size() < MOST_OBSERVERS) {
                kept.add(name);
                known.add(term);
            }
        }
        return kept;
    }

    private boolean iteratesAgain() {
        Table twice = looks(List.of(Inspector.ELEMENTS));
        return twice.size() > 0
                && twice.areSame(
                        Term.THIS.get(Inspector.ELEMENTS),
                        Term.THIS.get(Inspector.ELEMENTS).old());
    }

    /** Objects before and after a call that changes nothing, so that what depends on time or chance differs. */
    private Table looks(List<String> observers) {
        runner.ask(observers);
        List<Call> calls = new ArrayList<>();
        Stream.concat(harmless.stream(), repertoire.methods().stream())
                .findFirst()
                .ifPresent(method -> {
                    Routine routine = repertoire.routine(method);
                    for (int i = 0; i < WALKS; i++) {
                        TestCase test = walker.towards(method);
                        runner.observe(test, routine, test.length() - 1, Faults.NONE, seen -> calls.add(seen.call()));
                    }
                });
        calls.removeIf(call -> !Frames.unchangedBut(call.old(Call.THIS), call.now(Call.THIS), "")
                .holds());
        return Table.of(calls);
    }

    private static boolean isPlain(Class<?> type) {
        return (type.isPrimitive() && type != void.class)
                || type == String.class
                || type.isEnum()
                || Number.class.isAssignableFrom(type);
    }
}
