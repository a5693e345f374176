package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.TestProgress;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.findings.BlackBox;
import dev.surmise.testgen.internal.findings.Deaths;
import dev.surmise.testgen.internal.findings.Journal;
import dev.surmise.testgen.internal.findings.Triage;
import dev.surmise.testgen.internal.findings.Watch;
import dev.surmise.testgen.internal.guard.Policy;
import dev.surmise.testgen.internal.guard.Strays;
import dev.surmise.testgen.internal.inputs.Generators;
import dev.surmise.testgen.internal.isolation.Order;
import dev.surmise.testgen.internal.isolation.Sandbox;
import dev.surmise.testgen.internal.isolation.Status;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.writing.Reproducer;
import dev.surmise.testgen.internal.writing.Suite;
import dev.surmise.testgen.internal.writing.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One child's life: it takes up what the earlier ones have left, searches, and writes the tests. */
final class Session implements Search.Observer {
    private final Order order;
    private final Sandbox sandbox;
    private final Journal journal;
    private final BlackBox blackBox;
    private final Strays strays = new Strays();
    private final Watch watch;
    private final Queue<Map.Entry<TestCase, Throwable>> crashes = new ArrayDeque<>();
    private final Queue<TestCase> unwritten = new ConcurrentLinkedQueue<>();
    private volatile Status.Phase phase = Status.Phase.LOADING;
    private volatile TestProgress progress = new TestProgress(0, 0, 0, 0);
    private volatile List<String> problem = List.of();
    private volatile boolean stopping;
    private volatile long writtenBy;
    private volatile @Nullable GeneratedTests result;
    private boolean seeding;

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
        writtenBy = System.nanoTime() + patience.toNanos();
        stopping = stop;
        watch.hurry(stop && phase != Status.Phase.WRITING);
    }

    void tick() {
        writeArchived();
        if (!watch.tick()) {
            problem = List.of("The code under test cannot be stopped.");
            phase = Status.Phase.SPENT;
        }
    }

    boolean isOver() {
        return phase.compareTo(Status.Phase.DONE) >= 0;
    }

    Status report() throws IOException {
        Status status = new Status(phase, progress, problem);
        writeArchived();
        GeneratedTests made = result;
        if (made != null) {
            Files.writeString(sandbox.result(), Wire.encode(made));
        }
        return status;
    }

    void run() {
        try {
            Subject subject = Loading.load(order, blackBox);
            Optional<String> obstacle = Loading.initialize(subject, watch, journal);
            result = obstacle.isPresent() ? nothing(obstacle.get()) : generate(subject);
            phase = Status.Phase.DONE;
        } catch (BadInputException e) {
            problem = List.of(e.problems().get(0).code(), e.problems().get(0).message());
            phase = Status.Phase.REFUSED;
        } catch (RuntimeException | Error e) {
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
            phase = Status.Phase.SPENT;
        }
    }

    private GeneratedTests generate(Subject subject) throws BadInputException {
        TestTask task = order.task();
        Search search = Loading.linking(
                order,
                () -> new Search(subject, task, Generators.all(subject, task, journal::note), task.models(), this));
        if (search.obstacle().isPresent()) {
            return nothing(search.obstacle().get());
        }
        Deaths.examine(subject, journal, watch, () -> stopping);
        journal.avoided(subject.loader()).forEach(search::avoid);
        seeding = true;
        journal.archive(subject.loader()).forEach(search::seed);
        seeding = false;
        search(search, new Triage(subject, journal, watch, search::avoid, () -> stopping));
        if (strays.outlived()) {
            journal.note("The class starts threads that outlive a test. The written tests do not end them.");
        }
        watch.hurry(false);
        phase = Status.Phase.WRITING;
        journal.writing();
        List<Reproducer> found = journal.reproducers(subject.loader());
        Duration patience = Duration.ofNanos(Math.max(0, writtenBy - System.nanoTime()));
        Suite suite = Suites.write(subject, search.archive(), found, patience);
        List<String> notes =
                Stream.concat(suite.notes().stream(), journal.notes().stream()).toList();
        return new GeneratedTests(
                order.className(),
                suite.files(),
                suite.coverage(),
                found.stream().map(Reproducer::finding).toList(),
                blackBox.evaluations(),
                false,
                notes);
    }

    private void search(Search search, Triage triage) {
        long earlier = blackBox.evaluations() - search.evaluations();
        phase = Status.Phase.SEARCHING;
        // Even the shortest search tries one test.
        boolean going = blackBox.evaluations() == 0 || !stopping;
        while (going && blackBox.evaluations() < order.evaluations()) {
            // Counted beforehand, since the test may be this JVM's last.
            blackBox.count(earlier + search.evaluations() + 1);
            search.step();
            triage.avoidSleepers();
            while (!crashes.isEmpty()) {
                Map.Entry<TestCase, Throwable> crash = crashes.remove();
                triage.consider(crash.getKey(), crash.getValue(), blackBox.evaluations());
            }
            progress = new TestProgress(
                    search.coveredBranches(), search.branches(), blackBox.evaluations(), journal.findings());
            if (strays.piledUp()) {
                throw new IllegalStateException("Too many threads refuse to end.");
            }
            going = !stopping;
        }
    }

    private GeneratedTests nothing(String why) {
        return new GeneratedTests(
                order.className(), List.of(), new Coverage(List.of()), List.of(), 0, false, List.of(why));
    }

    @Override
    public void archived(TestCase test) {
        if (!seeding) {
            unwritten.add(test);
            if (blackBox.isCareful()) {
                writeArchived();
            }
        }
    }

    /** The watching thread has time for this. Only where a native crash may come must the search do it at once. */
    private synchronized void writeArchived() {
        for (TestCase test = unwritten.poll(); test != null; test = unwritten.poll()) {
            journal.archived(test);
        }
    }

    @Override
    public void crashed(TestCase test, Throwable thrown) {
        crashes.add(Map.entry(test, thrown));
    }
}
