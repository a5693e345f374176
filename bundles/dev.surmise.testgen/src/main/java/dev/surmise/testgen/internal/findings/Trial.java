package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.guard.Frames;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Tries a suspicious test again, with fresh static state as its reproducer will have, and makes it small. */
final class Trial {
    /** A loop counts as endless after this many steps. */
    private static final long ENDLESS = 250 * Executor.STEPS;
    /** Enough to overflow a large stack. */
    private static final long DEEP = 10 * Executor.STEPS;

    private static final Duration QUICK = Duration.ofMillis(60);
    private static final Duration PATIENT = Duration.ofSeconds(2);
    private static final Duration FOR_STEPS = Duration.ofSeconds(20);
    private static final int MOST_RUNS = 60;
    private static final int MOST_SLOW_RUNS = 6;
    private static final int SAMPLES = 12;

    private final Executor executor;
    private final Watch watch;
    private final Supplier<Boolean> stopping;
    private final Predicate<Symptom> known;

    /** A small test, and what it does. */
    record Proof(TestCase test, Symptom symptom) {}

    Trial(Executor executor, Watch watch, Supplier<Boolean> stopping, Predicate<Symptom> known) {
        this.executor = executor;
        this.watch = watch;
        this.stopping = stopping;
        this.known = known;
    }

    Optional<Proof> prove(TestCase test, Throwable first) {
        Abort.Kind kind = first instanceof Abort abort ? abort.kind() : null;
        if (kind == Abort.Kind.STEPS) {
            return loop(test);
        } else if (kind == Abort.Kind.BUSY || kind == Abort.Kind.BLOCKED) {
            return hang(kind == Abort.Kind.BUSY ? Magnitudes.small(test) : test);
        } else if (kind == Abort.Kind.MEMORY) {
            // The search refuses the array. Whether it is too large shows only when it is made.
            Optional<Symptom> refused = symptom(test, Executor.STEPS);
            TestCase small = refused.isEmpty()
                    ? test
                    : minimise(
                            test, MOST_RUNS, it -> symptom(it, Executor.STEPS).equals(refused));
            return symptom(small, Long.MAX_VALUE)
                    .filter(it -> it.kind() == Finding.Kind.OUT_OF_MEMORY)
                    .map(it -> new Proof(small, it));
        }
        Optional<Symptom> again = symptom(test, DEEP).filter(it -> it.kind() != Finding.Kind.ENDLESS_LOOP);
        if (again.isEmpty() || known.test(again.get())) {
            return Optional.empty();
        }
        Optional<String> key = again.map(Symptom::key);
        TestCase small = minimise(
                test,
                first instanceof OutOfMemoryError ? MOST_SLOW_RUNS : MOST_RUNS,
                it -> symptom(it, DEEP).map(Symptom::key).equals(key));
        return Optional.of(new Proof(small, symptom(small, DEEP).orElse(again.get())));
    }

    private Optional<Proof> loop(TestCase test) {
        TestCase tame = Magnitudes.small(test);
        TestCase suspect = outOfSteps(tame) ? tame : test;
        if (!outOfSteps(suspect) || growsWithANumber(suspect)) {
            return Optional.empty();
        }
        Symptom loop = new Symptom(
                Finding.Kind.ENDLESS_LOOP,
                "It does not end within " + ENDLESS / 1_000_000 + " million steps.",
                loopingMethod(suspect));
        if (known.test(loop)) {
            return Optional.empty();
        }
        TestCase small = minimise(suspect, MOST_RUNS, this::outOfSteps);
        Optional<Throwable> end =
                watch.within(FOR_STEPS, () -> executor.run(small, ENDLESS).thrown());
        if (end.filter(Trial::isOutOfSteps).isPresent()) {
            return Optional.of(new Proof(small, loop.at(loopingMethod(small))));
        }
        return end.filter(OutOfMemoryError.class::isInstance)
                .flatMap(Symptom::of)
                .map(it -> new Proof(small, it.at(loop.place())));
    }

    /** Whether more of some large number means more steps, so that the test is long rather than endless. */
    private boolean growsWithANumber(TestCase test) {
        return IntStream.range(0, Magnitudes.count(test))
                .anyMatch(number ->
                        stepsLeft(Magnitudes.with(test, number, 16)) < stepsLeft(Magnitudes.with(test, number, 4)));
    }

    private long stepsLeft(TestCase test) {
        executor.run(test);
        return Math.max(0, Meter.stepsLeft());
    }

    /** The innermost method that is on the stack wherever the test is cut off. */
    private String loopingMethod(TestCase test) {
        List<String> shared = null;
        for (int i = 0; i < SAMPLES; i++) {
            StackTraceElement[] trace = executor.run(test, Executor.STEPS + (long) i * i * i)
                    .thrown()
                    .map(Throwable::getStackTrace)
                    .orElse(new StackTraceElement[0]);
            List<String> methods = new ArrayList<>(
                    Frames.ofUser(trace).stream().map(Frames::method).toList());
            methods.retainAll(shared == null ? List.copyOf(methods) : shared);
            shared = methods;
        }
        return shared == null || shared.isEmpty() ? "" : shared.get(0);
    }

    private Optional<Proof> hang(TestCase test) {
        Predicate<TestCase> hangs = it -> watch.within(QUICK, () -> stall(it)).isPresent();
        if (watch.within(QUICK, () -> stall(test)).filter(known.negate()).isEmpty()) {
            return Optional.empty();
        }
        TestCase small = minimise(test, MOST_SLOW_RUNS, hangs);
        return watch.within(PATIENT, () -> stall(small))
                .filter(it -> !stopping.get())
                .map(it -> new Proof(small, it));
    }

    private Optional<Symptom> stall(TestCase test) {
        return executor.run(test)
                .thrown()
                .filter(thrown -> !isOutOfSteps(thrown))
                .flatMap(Symptom::of)
                .filter(it -> it.kind() == Finding.Kind.ENDLESS_LOOP);
    }

    private boolean outOfSteps(TestCase test) {
        return executor.run(test).thrown().filter(Trial::isOutOfSteps).isPresent();
    }

    private static boolean isOutOfSteps(Throwable thrown) {
        return thrown instanceof Abort abort && abort.kind() == Abort.Kind.STEPS;
    }

    private Optional<Symptom> symptom(TestCase test, long steps) {
        return watch.within(PATIENT, () -> executor.run(test, steps).thrown()).flatMap(Symptom::of);
    }

    /** The slow runs are those that show the fault. */
    private TestCase minimise(TestCase test, int mostSuccesses, Predicate<TestCase> shows) {
        AtomicInteger successes = new AtomicInteger();
        return Deaths.minimise(
                test,
                it -> successes.get() < mostSuccesses
                        && !stopping.get()
                        && shows.test(it)
                        && successes.incrementAndGet() > 0);
    }
}
