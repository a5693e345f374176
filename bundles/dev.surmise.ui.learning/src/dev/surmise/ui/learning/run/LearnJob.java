package dev.surmise.ui.learning.run;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Learner;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Round;
import dev.surmise.timed.learning.SavedRun;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.saving.CodeStamp;
import dev.surmise.ui.Builds;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.report.ProjectJob;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.Transcript;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.SystemUnderTest;
import dev.surmise.worker.Systems;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;

/** Starts the system, runs the learner on it, and ends the system again. */
final class LearnJob extends ProjectJob implements Listener {
    /** A cancelled job has ended its system before the next starts one, as both may want the same port or file. */
    private static final Lock TURN = new ReentrantLock(true);

    private static final int MOST_WARNINGS = 5;

    private final LearningRun run;
    private final Subject subject;
    private final Task task;

    private final Transcript transcript = new Transcript("Surmise Learning");
    private volatile IProgressMonitor monitor = new NullProgressMonitor();
    private Optional<Outcome> outcome = Optional.empty();
    private String report = RunState.NO_RESULT;
    private String warnings = "";
    private int earlierRounds;

    LearnJob(LearningRun run, Task task, Runnable whenEnded) {
        super(
                "Learning " + run.subject().name(),
                LearningRun.class,
                run.subject().file().getProject());
        this.run = run;
        this.subject = run.subject();
        this.task = task;

        // Also called for a job that is cancelled before it begins.
        addJobChangeListener(new JobChangeAdapter() {
            @Override
            public void done(IJobChangeEvent event) {
                run.ended(LearnJob.this, outcome, report);
                whenEnded.run();
            }
        });
    }

    @Override
    protected IStatus run(IProgressMonitor progress) {
        monitor = progress;
        monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
        TURN.lock();
        try {

            earlierRounds = run.rounds().size();
            transcript.begin(getName() + " in " + subject.file().getFullPath(), earlierRounds == 0);
            learn();
        } catch (CoreException | BadInputException | SystemFailure refusal) {
            report = refusal.getMessage();
        } catch (CancellationException | OperationCanceledException cancelled) {
            return Status.CANCEL_STATUS;
        } catch (RuntimeException bug) {
            report = "Learning failed because of a bug in Surmise. The Error Log has the details.";
            return Status.error(report, bug);
        } finally {
            TURN.unlock();
            transcript.end(report);
        }
        return Status.OK_STATUS;
    }

    private void learn() throws CoreException, BadInputException, SystemFailure {
        if (subject.system().isPresent()) {
            learn(subject.system().get());
            return;
        }
        LogSource log = subject.log().orElseThrow();
        try {
            finish(Learner.learnFromLog(withLog(List.of()), subject.settings(), this, this::isCancelled));
        } catch (BadInputException e) {
            throw log.refusal(e);
        }
    }

    private Task withLog(List<String> systemInputs) throws CoreException {
        if (subject.log().isEmpty()) {
            return task;
        }
        TimedLog log = subject.log().get().read(systemInputs);
        warnings = log.warnings().stream()
                .limit(MOST_WARNINGS)
                .map(it -> "\n" + subject.log().get().describe(it))
                .collect(Collectors.joining());
        return task.withLog(log);
    }

    private void finish(Outcome result) {
        outcome = Optional.of(result);
        report = Report.of(result, Specifications::print) + warnings;
    }

    private void learn(SystemSource source) throws CoreException, BadInputException, SystemFailure {
        // A continuation is no launch, and the code may have been edited since the last one.
        Builds.build(subject.file().getProject(), monitor);
        Launch launch =
                ProjectLaunch.of(subject.file(), source, this::isCancelled).withAnswerTimeout(subject.answerTimeout());
        String stamp = CodeStamp.of(source, launch);
        try (SystemUnderTest system = Systems.start(source, launch)) {
            Task whole = run.saving().begin(withLog(system.inputs()), stamp);
            finish(Learner.learn(whole, system, subject.settings(), this, this::isCancelled));
        }
    }

    private boolean isCancelled() {
        return monitor.isCanceled();
    }

    @Override
    public void working(Effort effort, int locations, int edges) {
        String progress = Report.progress(effort, earlierRounds, locations, edges);
        monitor.subTask(progress);
        run.progressed(progress);
        try {
            while (run.isPaused() && !isCancelled()) {
                run.saving().saveIfAsked();
                run.awaitResumption(() -> isCancelled() || run.saving().hasWorkWhilePaused());
            }
        } catch (InterruptedException interrupted) {
            monitor.setCanceled(true);
        }
    }

    @Override
    public void checkpoint(Supplier<SavedRun> state, boolean last) {
        run.saving().checkpoint(state, last);
    }

    @Override
    public void generationEnded(double bestCost, double meanCost) {
        run.addGeneration(bestCost, meanCost);
    }

    @Override
    public void roundEnded(Round round) {
        run.add(round);
    }
}
