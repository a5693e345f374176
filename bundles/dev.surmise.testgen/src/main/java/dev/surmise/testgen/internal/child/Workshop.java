package dev.surmise.testgen.internal.child;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.TestProgress;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.findings.BlackBox;
import dev.surmise.testgen.internal.findings.Deaths;
import dev.surmise.testgen.internal.findings.Journal;
import dev.surmise.testgen.internal.findings.Triage;
import dev.surmise.testgen.internal.findings.Watch;
import dev.surmise.testgen.internal.guard.Strays;
import dev.surmise.testgen.internal.inputs.Generators;
import dev.surmise.testgen.internal.isolation.Order;
import dev.surmise.testgen.internal.isolation.Status;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.search.Search;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.writing.Reproducer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A job's way to run tests. It takes up what earlier JVMs have left, and turns crashes into findings. */
public final class Workshop {
    private final Order order;
    private final Subject subject;
    private final Journal journal;
    private final BlackBox blackBox;
    private final Watch watch;
    private final Strays strays;
    private final Dispatch dispatch;
    private final Triage triage;
    private final Queue<Map.Entry<TestCase, Throwable>> crashes = new ArrayDeque<>();
    private final List<Consumer<Operation>> avoiders = new ArrayList<>();
    private final List<Operation> avoided = new ArrayList<>();
    private boolean seeding;

    Workshop(
            Order order,
            Subject subject,
            Journal journal,
            BlackBox blackBox,
            Watch watch,
            Strays strays,
            Dispatch dispatch) {
        this.order = order;
        this.subject = subject;
        this.journal = journal;
        this.blackBox = blackBox;
        this.watch = watch;
        this.strays = strays;
        this.dispatch = dispatch;
        Deaths.examine(subject, journal, watch, this::isStopping);
        avoided.addAll(journal.avoided(subject.loader()));
        triage = new Triage(subject, journal, watch, this::avoid, this::isStopping);
    }

    public Subject subject() {
        return subject;
    }

    public TestTask task() {
        return order.task();
    }

    public String brief() {
        return order.brief();
    }

    /** Whether the time is up, or the user has cancelled. */
    public boolean isStopping() {
        return dispatch.stopping;
    }

    /** How many tests all JVMs of the job have tried. */
    public long evaluations() {
        return blackBox.evaluations();
    }

    /** The parent hears of it within a tenth of a second. */
    public void announce(String activity) {
        dispatch.activity = activity;
    }

    /** For what reflects on the class, and so needs all classes in its signatures. */
    public <T> T linking(Supplier<T> reflection) throws BadInputException {
        return Loading.linking(order, reflection);
    }

    public Search search(TestTask task) throws BadInputException {
        Search search = linking(() ->
                new Search(subject, task, Generators.all(subject, task, journal::note), task.models(), new Keeper()));
        if (search.obstacle().isEmpty()) {
            warnOfHazards(search::avoid);
            seeding = true;
            journal.archive(subject.loader()).forEach(search::seed);
            seeding = false;
            dispatch.phase = Status.Phase.SEARCHING;
        }
        return search;
    }

    /** The listener is told each time that an operation has hung, slept for long or ended a JVM, past times too. */
    public void warnOfHazards(Consumer<Operation> listener) {
        avoided.forEach(listener);
        avoiders.add(listener);
    }

    private void avoid(Operation operation) {
        avoided.add(operation);
        avoiders.forEach(avoider -> avoider.accept(operation));
    }

    /** Lets a search try one test. */
    public void advance(Search search) {
        attempt(search::step);
        dispatch.progress =
                new TestProgress(search.coveredBranches(), search.branches(), evaluations(), journal.findings());
    }

    /** Runs one test, which reports to {@link #crashed}. */
    public void attempt(Runnable test) {
        // Counted beforehand, since the test may be this JVM's last.
        blackBox.count(evaluations() + 1);
        test.run();
        triage.avoidSleepers();
        while (!crashes.isEmpty()) {
            Map.Entry<TestCase, Throwable> crash = crashes.remove();
            triage.consider(crash.getKey(), crash.getValue(), evaluations());
        }
        if (strays.piledUp()) {
            throw new IllegalStateException("Too many threads refuse to end.");
        }
    }

    /** The test's last step has ended with an error or an abort. */
    public void crashed(TestCase test, Throwable cause) {
        crashes.add(Map.entry(test, cause));
    }

    /** Ends the search, and gives the time that is left. From now on, a cancel starts the job anew, in haste. */
    Duration startWriting() {
        if (strays.outlived()) {
            journal.note("The class starts threads that outlive a test. The written tests do not end them.");
        }
        watch.hurry(false);
        dispatch.phase = Status.Phase.WRITING;
        journal.writing();
        return Duration.ofNanos(Math.max(0, dispatch.writtenBy - System.nanoTime()));
    }

    public List<Reproducer> reproducers() {
        return journal.reproducers(subject.loader());
    }

    public List<String> notes() {
        return journal.notes();
    }

    private final class Keeper implements Search.Observer {
        @Override
        public void archived(TestCase test) {
            if (!seeding) {
                dispatch.archive(test);
                if (blackBox.isCareful()) {
                    dispatch.writeArchived(journal);
                }
            }
        }

        @Override
        public void crashed(TestCase test, Throwable cause) {
            Workshop.this.crashed(test, cause);
        }
    }
}
