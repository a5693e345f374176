package dev.surmise.ui.regex.run;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.ExternalOracle;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexOracle;
import dev.surmise.regex.RepairOutcome;
import dev.surmise.regex.RepairSettings;
import dev.surmise.regex.RepairTask;
import dev.surmise.regex.Repairer;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.WorkspaceFiles;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.report.RunState;
import dev.surmise.worker.Launch;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.JavaCore;

/** Runs one repair in the background. */
public final class RepairJob extends Job {
    /** Hears of a repair. It ends with exactly one of the last two calls. */
    public interface Listener {
        void candidate(String pattern);

        void question(String text, Consumer<Boolean> answer);

        void finished(Result result);

        void failed(String message);
    }

    private final RepairTask task;
    private final RepairSettings settings;
    private final Judge judge;
    private final IContainer folder;
    private final Map<String, Boolean> earlier;
    private final Listener listener;
    private final Executor events;
    private final CompletableFuture<Void> cancelled = new CompletableFuture<>();
    private volatile Runnable ending;

    /**
     * @param folder where an oracle runs
     * @param earlier answers for which a person is not asked again
     * @param events calls the listener
     */
    public RepairJob(
            RepairTask task,
            RepairSettings settings,
            Judge judge,
            IContainer folder,
            Map<String, Boolean> earlier,
            Listener listener,
            Executor events) {
        super("Repairing a regular expression");
        this.task = task;
        this.settings = settings;
        this.judge = judge;
        this.folder = folder;
        this.earlier = Map.copyOf(earlier);
        this.listener = listener;
        this.events = events;
        ending = () -> listener.failed(RunState.NO_RESULT);
        addJobChangeListener(IJobChangeListener.onDone(event -> events.execute(ending)));
    }

    @Override
    protected void canceling() {
        cancelled.complete(null);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        try {
            Result result = Result.of(task, repair(cancelled::isDone));
            ending = () -> listener.finished(result);
        } catch (BadInputException | SystemFailure | CoreException e) {
            ending = () -> listener.failed(e.getMessage());
        } catch (CancellationException e) {
            return Status.CANCEL_STATUS;
        }
        return Status.OK_STATUS;
    }

    private RepairOutcome repair(Cancellation cancellation) throws BadInputException, SystemFailure, CoreException {
        if (judge instanceof Judge.External external) {
            try (RunningOracle running =
                    RunningOracle.start(external.source(), launch(external.source(), cancellation))) {
                return repair(Optional.of(new ExternalOracle(running)), running.hints(), cancellation);
            }
        }
        if (judge instanceof Judge.OtherRegex other) {
            Regex regex = Regex.of(other.regex().pattern(), other.regex().mode());
            return repair(Optional.of(new RegexOracle(regex)), List.of(), cancellation);
        }
        return repair(
                judge instanceof Judge.Person ? Optional.of(asking()) : Optional.empty(), List.of(), cancellation);
    }

    private Launch launch(OracleSource source, Cancellation cancellation) throws CoreException {
        Path path = WorkspaceFiles.location(folder);
        boolean isJava = source instanceof OracleSource.Method || source instanceof OracleSource.Expression;
        return isJava && folder.getProject().hasNature(JavaCore.NATURE_ID)
                ? ProjectLaunch.of(JavaCore.create(folder.getProject()), path, cancellation)
                : Launch.of(path, List.of(), cancellation);
    }

    private RepairOutcome repair(Optional<Oracle> oracle, List<String> hints, Cancellation cancellation)
            throws BadInputException {
        return Repairer.repair(
                new RepairTask(task.pattern(), task.mode(), task.examples(), task.expectations(), hints),
                oracle,
                settings,
                cancellation,
                candidate -> events.execute(() -> listener.candidate(candidate.pattern())));
    }

    private Oracle asking() {
        return new Oracle() {
            @Override
            public boolean accepts(String text) {
                if (earlier.containsKey(text)) {
                    return earlier.get(text);
                }
                CompletableFuture<Boolean> answer = new CompletableFuture<>();
                cancelled.thenRun(() -> answer.cancel(false));
                events.execute(() -> listener.question(text, answer::complete));
                return answer.join();
            }

            @Override
            public boolean isPerson() {
                return true;
            }
        };
    }
}
