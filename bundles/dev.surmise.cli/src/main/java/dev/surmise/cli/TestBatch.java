package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.Outcome.Status;
import dev.surmise.testgen.Target;
import dev.surmise.testgen.TestGenerator;
import dev.surmise.testgen.TestProgress;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Generates tests for several classes at once, and saves and reports each as soon as it is done. */
final class TestBatch {
    private final Function<Target, TestTask> tasks;
    private final Launch launch;
    private final SourceFolder files;
    private final Environment environment;
    private final StatusLine status;
    private final long start = System.nanoTime();
    private final Map<Target, String> running = new LinkedHashMap<>();
    private int total;
    private int done;

    TestBatch(Function<Target, TestTask> tasks, Launch launch, SourceFolder files, Environment environment) {
        this.tasks = tasks;
        this.launch = launch;
        this.files = files;
        this.environment = environment;
        status = new StatusLine(environment);
    }

    /** The outcomes are sorted by class. */
    List<Outcome> run(List<Target> targets, int jobs) {
        total = targets.size();
        List<Target> order = new ArrayList<>(targets);
        if (jobs > 1) {
            // With the large ones first, none is left to run alone at the end.
            order.sort(Comparator.comparingInt(Target::branches).reversed());
        }
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try (status) {
            List<CompletableFuture<Outcome>> outcomes = order.stream()
                    .map(target -> CompletableFuture.supplyAsync(() -> work(target), pool))
                    .toList();
            return outcomes.stream()
                    .map(CompletableFuture::join)
                    .sorted(Comparator.comparing(outcome -> outcome.target().className()))
                    .toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private Outcome work(Target target) {
        if (environment.cancellation().requested()) {
            return Outcome.without(target, Status.STOPPED, "The run was stopped before this class.");
        }
        Outcome outcome = generate(target);
        deliver(outcome);
        return outcome;
    }

    private Outcome generate(Target target) {
        try {
            return Outcome.of(target, TestGenerator.generate(tasks.apply(target), launch, it -> show(target, it)));
        } catch (BadInputException e) {
            return Outcome.without(target, Status.REFUSED, String.valueOf(e.getMessage()));
        } catch (SystemFailure e) {
            return Outcome.without(target, Status.FAILED, String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            return Outcome.without(target, Status.STOPPED, "The run was stopped before there was a result.");
        } catch (RuntimeException e) {
            return Outcome.without(target, Status.FAILED, "Surmise had an internal error: " + e);
        }
    }

    private synchronized void show(Target target, TestProgress progress) {
        running.put(target, target.className().replaceFirst(".*\\.", "") + ": " + TestReport.progress(progress));
        String line = (total > 1 ? done + " of " + total + " done; " : "") + String.join("; ", running.values());
        status.show(Duration.ofNanos(System.nanoTime() - start), elapsed -> line + ", " + elapsed.toSeconds() + " s");
    }

    private synchronized void deliver(Outcome outcome) {
        running.remove(outcome.target());
        done++;
        status.clear();
        TestReport.lines(outcome).forEach(environment.err()::println);
        files.save(outcome.tests().files(), outcome.target().files());
    }
}
