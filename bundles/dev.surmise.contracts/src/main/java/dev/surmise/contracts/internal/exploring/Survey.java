package dev.surmise.contracts.internal.exploring;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.checks.Frames;
import dev.surmise.contracts.internal.terms.Graphs;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Faults;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Finds out which methods change an object, which make it larger, and which only observe. */
public final class Survey {
    private static final int WALKS = 40;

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
            walker.moves()
                    .favour(
                            List.copyOf(survey.changers),
                            survey.growth.keySet().stream()
                                    .filter(it -> survey.growth.getOrDefault(it, 0L) > WALKS / 4)
                                    .toList());
        }
        List<Operation> harmless = repertoire.methods().stream()
                .filter(it ->
                        survey.answering.contains(it) && !survey.changers.contains(it) && !survey.unsafe.contains(it))
                .toList();
        List<String> observers = new Observers(repertoire, walker, runner, harmless).choose();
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
        return Graphs.holders(root).stream()
                .flatMap(holder -> holder.parts().stream())
                .filter(value -> value.kind() != Datum.Kind.NULL && !(value.isNumber() && value.number() == 0))
                .count();
    }
}
