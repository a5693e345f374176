package dev.surmise.ui.learning.run;

import dev.surmise.core.Cancellation;
import dev.surmise.timed.learning.Candidate;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Round;
import dev.surmise.timed.learning.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.jobs.Job;

/** All that is known of one automaton's learning, through pauses and continuations. Any thread may use it. */
public final class LearningRun {
    private static final List<Runnable> WATCHERS = new CopyOnWriteArrayList<>();
    private static volatile Optional<LearningRun> current = Optional.empty();

    private final Subject subject;
    private final Saving saving;
    private final List<Round> rounds = new ArrayList<>();
    private final List<Generation> generations = new ArrayList<>();
    private Optional<Outcome> outcome = Optional.empty();
    private Optional<LearnJob> job = Optional.empty();
    private String status = "";
    private boolean paused;

    /** The costs in one generation, and the index of the round that it worked for. */
    public record Generation(int round, double best, double mean) {}

    private LearningRun(Subject subject) {
        this.subject = subject;
        saving = new Saving(subject.savedRun());
    }

    /** Starts a run in place of the current one, which it cancels. */
    public static LearningRun start(Subject subject, Task task, Runnable whenEnded) {
        current.ifPresent(LearningRun::cancel);
        LearningRun run = new LearningRun(subject);
        current = Optional.of(run);
        run.schedule(task, whenEnded);
        return run;
    }

    public static Optional<LearningRun> current() {
        return current;
    }

    /** The watcher is told of each change to any run, on any thread. */
    public static void watch(Runnable watcher) {
        WATCHERS.add(watcher);
    }

    public static void unwatch(Runnable watcher) {
        WATCHERS.remove(watcher);
    }

    public Subject subject() {
        return subject;
    }

    public Saving saving() {
        return saving;
    }

    public synchronized List<Round> rounds() {
        return List.copyOf(rounds);
    }

    public synchronized List<Generation> generations() {
        return List.copyOf(generations);
    }

    /** Empty while it runs, and if the system never started. */
    public synchronized Optional<Outcome> outcome() {
        return outcome;
    }

    /** Its progress, or the report on how it ended. */
    public synchronized String status() {
        return paused ? "Paused. " + status : status;
    }

    public synchronized boolean isActive() {
        return job.isPresent();
    }

    public synchronized boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean pause) {
        change(() -> {
            paused = pause && isActive();
            notifyAll();
        });
    }

    /** Eclipse may wait here for the job's listeners, which need this run's lock. */
    public void cancel() {
        activeJob().ifPresent(Job::cancel);
    }

    private synchronized Optional<LearnJob> activeJob() {
        return job;
    }

    /** Goes on from an individual, as soon as what is running has stopped. */
    public void continueFrom(Candidate candidate) {
        schedule(candidate.continuation(), () -> {});
    }

    private void schedule(Task task, Runnable whenEnded) {
        Optional<LearnJob> replaced = activeJob();
        LearnJob next = new LearnJob(this, task, whenEnded);
        change(() -> {
            job = Optional.of(next);
            outcome = Optional.empty();
            paused = false;
            status = "Starting " + subject.name() + "…";
        });
        replaced.ifPresent(Job::cancel);
        next.schedule();
    }

    /** Blocks while the run is paused. Eclipse does not announce a cancel, so it looks for one ten times a second. */
    synchronized void awaitResumption(Cancellation cancellation) throws InterruptedException {
        while (paused && !cancellation.requested()) {
            wait(100);
        }
    }

    void progressed(String text) {
        change(() -> status = text);
    }

    void add(Round round) {
        change(() -> rounds.add(round));
    }

    void addGeneration(double best, double mean) {
        change(() -> generations.add(new Generation(rounds.size(), best, mean)));
    }

    /** A job that a continuation has replaced ends without a word. */
    void ended(LearnJob ended, Optional<Outcome> result, String report) {
        change(() -> {
            if (job.equals(Optional.of(ended))) {
                job = Optional.empty();
                paused = false;
                outcome = result;
                status = report;
            }
        });
    }

    private void change(Runnable change) {
        synchronized (this) {
            change.run();
        }
        WATCHERS.forEach(Runnable::run);
    }
}
