package dev.surmise.contracts.internal.writing;

import dev.surmise.contracts.internal.checks.Walks;
import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.exploring.Runner;
import dev.surmise.contracts.internal.study.Lab;
import dev.surmise.contracts.internal.study.Studied;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Influences;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.writing.Steps;
import java.lang.reflect.Member;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the calls of the written test, and makes each once more on freshly loaded classes, since there it runs unguarded. */
public final class Rehearsal {
    private static final int MOST_SEQUENCES = 600;
    private static final int MOST_FOR_A_METHOD = 80;
    private static final int LONGEST = 30;
    private static final int LARGEST = 400;
    private static final int STARTS = 6;
    private static final int STEPS = 40;
    private static final int WORDS = 16;
    private static final int MOST_TRIES = 20;

    private final Lab lab;
    private final Subject fresh;
    private final Runner runner;
    private final Map<Member, Routine> routines = new HashMap<>();
    private final Map<Routine, List<Formula>> clauses = new HashMap<>();
    private final Set<Formula> refuted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Value.Call, Value.Call> copies = new HashMap<>();

    public Rehearsal(Lab lab, List<String> observers, List<Formula> invariants, List<Studied> methods) {
        this.lab = lab;
        fresh = lab.workshop().subject().reload();
        runner = new Runner(lab.workshop(), fresh);
        runner.ask(observers);
        for (Studied method : methods) {
            Routine routine = method.routine();
            Operation twin =
                    copy(new Value.Call(routine.operation(), List.of())).operation();
            Routine there = new Routine(twin, routine.parameters(), routine.mentions());
            routines.put(twin.member(), there);
            clauses.put(
                    there,
                    Stream.concat(
                                    method.support().keySet().stream(),
                                    invariants.stream().filter(it -> routine.hasReceiver() || routine.isConstructor()))
                            .toList());
        }
    }

    /** Whether a clause has failed in one of the calls. */
    public boolean hasRefuted(Formula clause) {
        return refuted.contains(clause);
    }

    public Plan plan(List<Studied> methods) {
        Map<Routine, List<TestCase>> sequences = new LinkedHashMap<>();
        int share = Math.min(MOST_FOR_A_METHOD, MOST_SEQUENCES / Math.max(1, methods.size()) + 1);
        for (Studied method : methods) {
            sequences.put(
                    method.routine(),
                    method.tests().stream()
                            .filter(test -> test.length() <= LONGEST && test.size() <= LARGEST)
                            .map(test -> Steps.flatten(lab.runner().withoutFailures(test)))
                            .filter(test ->
                                    test.length() > 0 && method.routine().isCalledBy(test.last()))
                            .distinct()
                            .filter(test -> failingStep(test, true).isEmpty())
                            .limit(lab.workshop().isStopping() ? 2 : share)
                            .toList());
        }
        List<Operation> walked = methods.stream()
                .map(it -> it.routine().operation())
                .filter(Operation::hasReceiver)
                .toList();
        if (walked.isEmpty() || lab.workshop().isStopping()) {
            return new Plan(sequences, List.of(), List.of(), List.of());
        }
        lab.walker().moves().begin(WORDS);
        List<Value.Call> starts =
                new ArrayList<>(Stream.generate(() -> lab.walker().moves().start(walked.get(0)))
                        .limit(8 * STARTS)
                        .flatMap(Optional::stream)
                        .distinct()
                        .filter(start -> start.type().equals(lab.repertoire().declared()) && makesObject(start))
                        .limit(STARTS)
                        .toList());
        List<Value.Call> building = steps(lab.walker().moves().growers(), STEPS / 2);
        List<Value.Call> others = steps(walked, Math.max(STEPS, 3 * walked.size()));
        for (int i = 0; i < MOST_TRIES && !starts.isEmpty() && !others.isEmpty(); i++) {
            Optional<Value.Call> harmful = harmfulStep(starts, building, others);
            if (harmful.isEmpty()) {
                return new Plan(sequences, starts, building, others);
            }
            Stream.of(starts, building, others).forEach(calls -> calls.remove(harmful.get()));
        }
        return new Plan(sequences, List.of(), List.of(), List.of());
    }

    private boolean makesObject(Value.Call start) {
        List<Observation> made = new ArrayList<>();
        lab.runner().look(new TestCase(List.of(start)), step -> true, made::add);
        return !made.isEmpty();
    }

    private List<Value.Call> steps(List<Operation> methods, int count) {
        return IntStream.range(0, methods.isEmpty() ? 0 : count)
                .mapToObj(i -> lab.walker()
                        .moves()
                        .callOn(lab.repertoire().declared(), 0, methods.get(i % methods.size()), WORDS))
                .flatMap(Optional::stream)
                .filter(step -> new TestCase(List.of(step)).size() <= LARGEST / 10)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Optional<Value.Call> harmfulStep(
            List<Value.Call> starts, List<Value.Call> building, List<Value.Call> others) {
        List<Value.Call> steps =
                Stream.concat(building.stream(), others.stream()).toList();
        for (int[] walk : Walks.plan(starts.size(), building.size(), others.size())) {
            TestCase test = new TestCase(IntStream.range(0, walk.length)
                    .mapToObj(i -> (i == 0 ? starts : steps).get(walk[i]))
                    .toList());
            OptionalInt failing = failingStep(test, false);
            if (failing.isPresent()) {
                return Optional.of(test.steps().get(failing.getAsInt()));
            }
        }
        return Optional.empty();
    }

    /** One that crashes or uses files, or if the test is to end there, one before the last that throws. */
    private OptionalInt failingStep(TestCase test, boolean endsAtException) {
        OptionalInt failing = failingStep(test, endsAtException, false);
        return failing.isPresent() ? failing : failingStep(test, endsAtException, true);
    }

    /** @param slowly as on a machine that pauses between any two looks at the clock */
    private OptionalInt failingStep(TestCase test, boolean endsAtException, boolean slowly) {
        Influences.watch();
        if (slowly) {
            Influences.shiftClock(Duration.ZERO);
        }
        int[] last = {0};
        Runner.Ending ending = runner.observe(
                new TestCase(test.steps().stream().map(this::copy).toList()), routines, (routine, seen) -> {
                    last[0] = Influences.has(Influences.Kind.OUTSIDE)
                            ? last[0]
                            : Math.min(seen.step() + 1, test.length() - 1);
                    clauses.getOrDefault(routine, List.of()).stream()
                            .filter(it -> it.rejects(seen.call()))
                            .forEach(refuted::add);
                });
        boolean outside = Influences.has(Influences.Kind.OUTSIDE);
        Influences.stop();
        int threw = ending.threw().nextSetBit(0);
        if (outside || ending.crashed().isPresent()) {
            return outside ? OptionalInt.of(last[0]) : ending.crashed();
        }
        return threw >= 0 && threw < (endsAtException ? test.length() - 1 : 1)
                ? OptionalInt.of(threw)
                : OptionalInt.empty();
    }

    private Value.Call copy(Value.Call step) {
        return copies.computeIfAbsent(step, it -> Codec.copy(it, fresh.loader()));
    }
}
