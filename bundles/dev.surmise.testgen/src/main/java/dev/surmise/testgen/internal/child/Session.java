package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.findings.BlackBox;
import dev.surmise.testgen.internal.findings.Deaths;
import dev.surmise.testgen.internal.findings.Journal;
import dev.surmise.testgen.internal.findings.Watch;
import dev.surmise.testgen.internal.guard.Policy;
import dev.surmise.testgen.internal.guard.Strays;
import dev.surmise.testgen.internal.isolation.Order;
import dev.surmise.testgen.internal.isolation.Sandbox;
import dev.surmise.testgen.internal.isolation.Status;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One child's life: it puts the guards up, loads the class and runs the job. */
final class Session {
    private final Order order;
    private final Sandbox sandbox;
    private final Journal journal;
    private final BlackBox blackBox;
    private final Strays strays = new Strays();
    private final Dispatch dispatch = new Dispatch();
    private final Watch watch;
    private volatile List<String> problem = List.of();
    private volatile @Nullable Record result;

    /** Opens its files, and then puts the guards up. */
    Session(Order order, Sandbox sandbox) throws IOException {
        this.order = order;
        this.sandbox = sandbox;
        journal = new Journal(sandbox.journal());
        blackBox = new BlackBox(sandbox.blackBox());
        if (order.life() > 0) {
            Deaths.enter(blackBox, sandbox.crashLog(), journal);
        }
        watch = new Watch(blackBox, journal, strays, Policy.enforce(strays));
        Executor.watch(watch);
    }

    void ask(boolean stop, Duration patience) {
        dispatch.writtenBy = System.nanoTime() + patience.toNanos();
        dispatch.stopping = stop;
        watch.hurry(stop && dispatch.phase != Status.Phase.WRITING);
    }

    void tick() {
        dispatch.writeArchived(journal);
        if (!watch.tick()) {
            problem = List.of("The code under test cannot be stopped.");
            dispatch.phase = Status.Phase.SPENT;
        }
    }

    boolean isOver() {
        return dispatch.phase.compareTo(Status.Phase.DONE) >= 0;
    }

    Status report() throws IOException {
        Status status = new Status(dispatch.phase, dispatch.progress, dispatch.activity, problem);
        dispatch.writeArchived(journal);
        Record made = result;
        if (made != null) {
            Files.writeString(sandbox.result(), Wire.encode(made));
        }
        return status;
    }

    void run() {
        try {
            Job job = Class.forName(order.job())
                    .asSubclass(Job.class)
                    .getConstructor()
                    .newInstance();
            UnaryOperator<byte[]> rewriting = job.rewriting(order.className());
            Subject subject = Loading.load(order, classFile -> rewriting.apply(blackBox.inspect(classFile)));
            Optional<String> obstacle = Loading.initialize(subject, watch, journal);
            if (obstacle.isPresent()) {
                problem = List.of(obstacle.get());
            } else {
                result = job.run(new Workshop(order, subject, journal, blackBox, watch, strays, dispatch));
            }
            dispatch.phase = Status.Phase.DONE;
        } catch (BadInputException e) {
            problem = List.of(e.problems().get(0).code(), e.problems().get(0).message());
            dispatch.phase = Status.Phase.REFUSED;
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            fail(e);
        }
    }

    private void fail(Throwable cause) {
        try {
            String why = cause
                    + Stream.of(cause.getStackTrace())
                            .limit(1)
                            .map(frame -> " at " + frame)
                            .collect(Collectors.joining());
            problem = List.of(why);
            journal.note(
                    cause instanceof VirtualMachineError || strays.piledUp()
                            ? "The JVM was replaced, since tests had used up its memory or its threads."
                            : "The JVM was replaced after an error: " + why + ".");
        } finally {
            // Also with a full heap.
            dispatch.phase = Status.Phase.SPENT;
        }
    }
}
