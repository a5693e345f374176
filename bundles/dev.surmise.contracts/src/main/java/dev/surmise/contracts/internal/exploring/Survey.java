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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Finds out which methods change an object, which make it larger, and which only observe. */
public final class Survey {
    private static final int WALKS = 40;
    private static final int MOST_OBSERVERS = 8;
    private static final Set<String> UNTELLING = Set.of("hashCode", "toString", "clone");

    private final Repertoire repertoire;
    private final Walker walker;
    private final Runner runner;
    private final Map<Operation, Long> growth = new LinkedHashMap<>();
    private final Set<Operation> changers = new LinkedHashSet<>();
    private final Set<Operation> unsafe = new HashSet<>();
    private final Set<Operation> answering = new HashSet<>();

    private Survey(Repertoire repertoire, Walker walker, Runner runner) {
        this.repertoire = repertoire;
        this.walker = walker;
        this.runner = runner;
    }

    /** Tunes the walker and the runner, and returns the observers. */
    public static List<String> conduct(Repertoire repertoire, Walker walker, Runner runner, BooleanSupplier stopping) {
        Survey survey = new Survey(repertoire, walker, runner);
        // The second time round, the objects are larger.
        for (int round = 0; round < 2; round++) {
            repertoire.methods().stream()
                    .takeWhile(it -> !stopping.getAsBoolean())
                    .forEach(survey::tryOut);
            walker.favour(
                    List.copyOf(survey.changers),
                    survey.growth.keySet().stream()
                            .filter(it -> survey.growth.getOrDefault(it, 0L) > WALKS / 4)
                            .toList());
        }
        List<String> observers = survey.observers();
        runner.ask(observers);
        return observers;
    }

    private void tryOut(Operation method) {
        Routine routine = repertoire.routine(method);
        long start = runner.work();
        for (int i = 0; i < WALKS && runner.work() - start < WALKS * 2000; i++) {
            TestCase test = walker.towards(method);
            runner.observe(test, routine, test.length() - 1, Faults.NONE, seen -> note(method, seen.call()))
                    .crashed()
                    .ifPresent(step -> unsafe.add(test.steps().get(step).operation()));
        }
    }

    private void note(Operation method, Call call) {
        Datum before = call.old(Call.THIS);
        Datum after = call.now(Call.THIS);
        if (call.hasReturned()) {
            answering.add(method);
        }
        boolean returnsView =
                call.result().kind() == Datum.Kind.OBJECT || call.result().kind() == Datum.Kind.SEQUENCE;
        if (!Frames.unchanged(before, after).holds()) {
            changers.add(method);
            growth.merge(
                    method,
                    returnsView && method.parameters().size() == 1 ? 0L : Long.signum(weight(after) - weight(before)),
                    Long::sum);
        }
    }

    /** How many values are in it. */
    private static long weight(Datum root) {
        Set<Datum> met = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Datum> open = new ArrayDeque<>(List.of(root));
        long weight = 0;
        while (!open.isEmpty()) {
            Datum next = open.remove();
            weight += next.kind() == Datum.Kind.NULL || (next.isNumber() && next.number() == 0) ? 0 : 1;
            if (met.add(next)) {
                open.addAll(next.parts());
            }
        }
        return weight;
    }

    private List<String> observers() {
        List<String> candidates = new ArrayList<>();
        Class<?> type = repertoire.type();
        if (Map.class.isAssignableFrom(type)) {
            candidates.add(Inspector.ENTRIES);
        } else if (Collection.class.isAssignableFrom(type)
                || (Iterable.class.isAssignableFrom(type) && iteratesAgain())) {
            candidates.add(Inspector.ELEMENTS);
        }
        repertoire.questions().stream()
                .filter(it -> answering.contains(it)
                        && !changers.contains(it)
                        && !unsafe.contains(it)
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
        Optional<Operation> idle = repertoire.methods().stream()
                .filter(it -> !changers.contains(it) && answering.contains(it))
                .findFirst();
        idle.or(() -> repertoire.methods().stream().findFirst()).ifPresent(method -> {
            Routine routine = repertoire.routine(method);
            for (int i = 0; i < 5 * WALKS; i++) {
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
