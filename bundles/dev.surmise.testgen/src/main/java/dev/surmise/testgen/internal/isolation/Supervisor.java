package dev.surmise.testgen.internal.isolation;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.TestProgress;
import dev.surmise.testgen.TestTask;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.project.Scratch;
import dev.surmise.worker.internal.protocol.Quotes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Minds the time and the cancel button, and starts a new child JVM whenever the last has died. */
public final class Supervisor {
    /**
     * How long after the time limit the tests are to be written, and when it is too late for them. Writing takes a few
     * seconds, and hurrying it loses tests, so these leave room for a busy machine.
     */
    private static final Duration WRITTEN = Duration.ofSeconds(90);

    private static final Duration TOO_LATE = Duration.ofSeconds(150);
    /** How much of the start is not taken from the search's time. */
    private static final Duration FREE_START = Duration.ofSeconds(1);

    private static final Duration FOR_EVER = Duration.ofDays(365);
    private static final Duration WITHOUT_LIMIT = Duration.ofMinutes(5);
    private static final Duration IN_HASTE = Duration.ofMillis(400);
    private static final Duration TOO_LATE_IN_HASTE = Duration.ofSeconds(5);
    private static final int MOST_FRUITLESS_LIVES = 12;

    private final Assignment assignment;
    private final TestTask task;
    private final Launch launch;
    private final Consumer<Status> listener;
    private final Sandbox sandbox;
    private final long start = System.nanoTime();
    private final Set<String> activities = new HashSet<>();
    private Duration searchEnds;
    private Duration tooLate;
    private TestProgress progress = new TestProgress(0, 0, 0, 0);
    private boolean searched;
    private boolean cancelled;
    private String activity = "";
    private String lastWords = "";

    /**
     * How a job has ended.
     *
     * @param result for {@link Wire}
     * @param obstacle why there is no result, if there is none
     */
    public record Ending(Optional<String> result, String obstacle, boolean cancelled, long evaluations) {}

    private Supervisor(Assignment assignment, Launch launch, Consumer<Status> listener, Path scratch) {
        this.assignment = assignment;
        task = assignment.task();
        this.launch = launch;
        this.listener = listener;
        sandbox = new Sandbox(scratch);
        searchEnds = task.timeLimit().orElse(FOR_EVER).plus(FREE_START);
        tooLate = task.timeLimit().orElse(FOR_EVER).plus(TOO_LATE);
    }

    /** The listener is told of each change, on the calling thread. */
    public static Ending run(Assignment assignment, Launch launch, Consumer<Status> listener)
            throws BadInputException, SystemFailure {
        try (Scratch scratch = Scratch.create()) {
            return new Supervisor(assignment, launch, listener, scratch.folder().toRealPath()).run();
        } catch (IOException e) {
            throw new SystemFailure(
                    SystemFailure.Kind.CANNOT_START, "The JVM for the class could not be run. " + Scratch.explain(e));
        }
    }

    private Ending run() throws IOException, BadInputException, SystemFailure {
        sandbox.furnish(launch.directory());
        Jvm jvm = new Jvm(sandbox, launch, assignment.libraries());
        int fruitless = 0;
        for (int life = 0; fruitless < MOST_FRUITLESS_LIVES; life++) {
            if (launch.cancellation().requested() && !searched) {
                return nothing(true, "It was stopped before the search began.");
            } else if (now().compareTo(tooLate) >= 0) {
                return nothing(cancelled, ("The tests could not be written in time. " + lastWords).strip());
            }
            long before = headway();
            Files.writeString(sandbox.order(), Wire.encode(Order.of(assignment, launch.classpath(), life)));
            Conversation child = jvm.start();
            try {
                if (attend(child)) {
                    return Files.exists(sandbox.result())
                            ? new Ending(
                                    Optional.of(Files.readString(sandbox.result())),
                                    "",
                                    cancelled,
                                    progress.evaluations())
                            : nothing(cancelled, lastWords);
                }
            } catch (CancellationException e) {
                return nothing(true, "It was stopped before the tests were written.");
            } finally {
                child.abandon();
            }
            fruitless = headway() > before ? 0 : fruitless + 1;
        }
        throw new SystemFailure(
                SystemFailure.Kind.ERROR, "The JVM for " + task.className() + " fails again and again. " + lastWords);
    }

    /** A search goes on where the last JVM has ended. A job of several activities starts anew, and has to get further. */
    private long headway() {
        return activities.isEmpty() ? progress.evaluations() : activities.size();
    }

    /** Whether the child has got to the end. */
    private boolean attend(Conversation child) throws BadInputException, SystemFailure {
        boolean writing = false;
        for (Duration patience = launch.startTimeout();
                now().compareTo(tooLate) < 0;
                patience = launch.answerTimeout()) {
            if (!cancelled && launch.cancellation().requested()) {
                cancelled = true;
                tooLate = shorter(tooLate, now().plus(TOO_LATE_IN_HASTE));
                if (writing || !searched) {
                    // Starting anew in haste is quicker than waiting for it.
                    return false;
                }
            }
            Conversation.Answer answer = child.ask(request(), shorter(patience, tooLate.minus(now())));
            if (!(answer instanceof Conversation.Line line)) {
                lastWords = Quotes.printed(child.abandon());
                if (!searched
                        && answer instanceof Conversation.Gone gone
                        && !gone.answeredOnce()
                        && !Files.exists(sandbox.crashLog())) {
                    throw new SystemFailure(
                            SystemFailure.Kind.CANNOT_START,
                            "The JVM for the class could not be started. Check its options, and that it is Java 17 or later."
                                    + lastWords);
                }
                return false;
            }
            Status status = Wire.decode(line.text(), Status.class);
            note(status);
            if (status.phase() == Status.Phase.REFUSED) {
                throw new BadInputException(
                        status.problem().get(0), status.problem().get(1));
            } else if (status.phase() == Status.Phase.DONE || status.phase() == Status.Phase.SPENT) {
                lastWords = String.join(" ", status.problem());
                return status.phase() == Status.Phase.DONE;
            }
            if (!writing && status.phase() == Status.Phase.WRITING) {
                writing = true;
                tooLate = task.timeLimit().isEmpty()
                        ? shorter(tooLate, now().plus(WITHOUT_LIMIT.multipliedBy(2)))
                        : tooLate;
            }
        }
        return false;
    }

    private String request() {
        Duration patience = cancelled
                ? IN_HASTE
                : task.timeLimit()
                        .map(limit -> limit.plus(WRITTEN).minus(now()))
                        .orElse(WITHOUT_LIMIT);
        boolean over = cancelled || now().compareTo(searchEnds) >= 0;
        return (over ? Status.WRITE : Status.SEARCH) + " " + Math.max(0, patience.toMillis());
    }

    private void note(Status status) {
        if (!searched && status.phase() == Status.Phase.SEARCHING) {
            searchEnds = shorter(searchEnds, now().plus(task.timeLimit().orElse(FOR_EVER)));
        }
        if (status.progress().evaluations() > 0 && status.progress().evaluations() >= progress.evaluations()) {
            searched = true;
            if (!status.progress().equals(progress) || !status.activity().equals(activity)) {
                progress = status.progress();
                activity = status.activity();
                if (!activity.isEmpty()) {
                    activities.add(activity);
                }
                listener.accept(status);
            }
        }
    }

    private Ending nothing(boolean stopped, String why) {
        return new Ending(Optional.empty(), why, stopped, progress.evaluations());
    }

    private Duration now() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
