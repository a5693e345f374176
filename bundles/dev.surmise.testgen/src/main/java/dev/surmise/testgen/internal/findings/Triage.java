package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.subject.Subject;
import java.lang.reflect.Member;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides which of the search's crashes are worth a {@link Trial}. Its budget is in evaluations, so runs repeat. */
public final class Triage {
    /** Four times a plain JVM's, so that an overflow here is one there. */
    private static final long STACK = 4 << 20;

    private static final int FREE_TRIALS = 12;
    private static final int EVALUATIONS_FOR_A_TRIAL = 20_000;
    private static final int FREE_STALLS = 3;
    private static final int MOST_NOTES = 5;

    private final Subject subject;
    private final Journal journal;
    private final Watch watch;
    private final Consumer<Operation> avoid;
    private final Supplier<Boolean> stopping;
    private final Map<String, Integer> sightings = new HashMap<>();
    private final Map<Member, Integer> stalls = new HashMap<>();
    private int fruitless;

    public Triage(
            Subject subject, Journal journal, Watch watch, Consumer<Operation> avoid, Supplier<Boolean> stopping) {
        this.subject = subject;
        this.journal = journal;
        this.watch = watch;
        this.avoid = avoid;
        this.stopping = stopping;
    }

    /** Keeps the search from calls that spend its time asleep. */
    public void avoidSleepers() {
        watch.sleeper().ifPresent(avoid);
    }

    /** The test ends with the step that has thrown. */
    public void consider(TestCase test, Throwable thrown, long evaluations) {
        long earned = evaluations / EVALUATIONS_FOR_A_TRIAL;
        Operation last = test.last().operation();
        boolean slow = watch.hasStopped(thrown) || thrown instanceof OutOfMemoryError;
        if (slow && stalls.merge(last.member(), 1, Integer::sum) >= FREE_STALLS + earned) {
            journal.add(Journal.Type.AVOIDED, Codec.encode(test), null);
            avoid.accept(last);
            stalls.remove(last.member());
        }
        if (thrown instanceof OutOfMemoryError full && heapStaysFull()) {
            journal.note(
                    "Memory fills up from test to test, so something static keeps growing. " + Symptom.explain(full));
            journal.add(Journal.Type.AVOIDED, Codec.encode(test), null);
            throw full;
        }
        if (thrown instanceof LinkageError) {
            noteMissing(thrown);
        }
        // Reading a deep stack is slow, and a loop is cut off anywhere, so these go by the method that was called.
        boolean vague = thrown instanceof StackOverflowError
                || (thrown instanceof Abort abort && abort.kind() == Abort.Kind.STEPS);
        if ((vague || slow) && test.steps().stream().anyMatch(Triage::hasEndlessStub)) {
            return;
        }
        Optional<Symptom> symptom = vague ? Optional.empty() : Symptom.of(thrown);
        if (!vague && symptom.filter(it -> !journal.knows(it)).isEmpty()) {
            return;
        }
        int seen = sightings.merge(
                symptom.map(Symptom::key).orElseGet(() -> thrown.getClass() + " " + last), 1, Integer::sum);
        // The 1st, 4th, 16th and so on.
        boolean due = Integer.bitCount(seen) == 1 && Integer.numberOfTrailingZeros(seen) % 2 == 0;
        boolean certain = symptom.filter(it -> it.kind() == Finding.Kind.EXIT || it.kind() == Finding.Kind.FORBIDDEN)
                .isPresent();
        if (due && (certain || fruitless < FREE_TRIALS + earned)) {
            int before = journal.findings();
            onLargeStack(() -> examine(test, thrown, symptom.filter(it -> certain)));
            fruitless += journal.findings() == before ? 1 : 0;
        }
    }

    /** A stub gives the same answer each time, so one that has a next element has them for ever. An anonymous subclass may mean that by any answer. */
    private static boolean hasEndlessStub(Value value) {
        boolean endless = value instanceof Value.Stub stub
                && Stream.of(Iterator.class, Enumeration.class, Spliterator.class)
                        .anyMatch(it -> it.isAssignableFrom(stub.type().raw()))
                && stub.parts().stream()
                        .anyMatch(it -> it instanceof Value.Literal answer
                                && answer.constant().equals(true));
        return endless
                || (value instanceof Value.Call call && call.operation().isAnonymous())
                || value.parts().stream().anyMatch(Triage::hasEndlessStub);
    }

    private void examine(TestCase test, Throwable thrown, Optional<Symptom> certain) {
        Subject fresh = subject.reload();
        Thread.currentThread().setContextClassLoader(fresh.loader());
        TestCase alone = Codec.copy(test, fresh.loader());
        new Trial(new Executor(fresh.goals()), watch, stopping, journal::knows)
                .prove(alone, thrown)
                .ifPresent(proof -> journal.found(proof.test(), proof.symptom()));

        // It did happen, even if only once or with the state that earlier tests have left.
        certain.ifPresent(symptom -> journal.found(test, symptom));
    }

    private static boolean heapStaysFull() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
    }

    /** Later uses of a class that has failed say only that it has. */
    private void noteMissing(Throwable thrown) {
        boolean first =
                thrown instanceof ExceptionInInitializerError || thrown.getCause() instanceof ClassNotFoundException;
        if (first
                && sightings.merge(thrown.toString(), 1, Integer::sum) == 1
                && journal.notes().size() < MOST_NOTES) {
            journal.note("Some code could not be run. " + Symptom.explain(thrown));
        }
    }

    private static void onLargeStack(Runnable work) {
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        new Thread(null, task, "trial", STACK).start();
        try {
            task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException("A crash could not be examined: " + e.getCause(), e);
        }
    }
}
