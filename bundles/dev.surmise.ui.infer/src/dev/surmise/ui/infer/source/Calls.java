package dev.surmise.ui.infer.source;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.recording.Recorder;
import dev.surmise.traces.recording.Recording;
import dev.surmise.traces.samples.Sample;
import dev.surmise.ui.Builds;
import dev.surmise.ui.Failures;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.recording.RecordingTask;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;

/**
 * The calls on a class while some of a project's code runs, in a JVM of its own.
 *
 * @param types the recorded class, and those that are run
 */
public record Calls(IJavaProject project, RecordingTask task, List<IType> types) implements TraceSupplier {
    public Calls {
        types = List.copyOf(types);
    }

    @Override
    public String title() {
        return "the calls on " + task.className();
    }

    @Override
    public Sample read(IProgressMonitor monitor, Consumer<String> remarks) throws CoreException {
        Recording recording = record(monitor, remarks);
        recording.report().forEach(remarks);
        return recording.sample();
    }

    /** Leaves the recording's own report to the caller, since it depends on how the events are named. */
    public Recording record(IProgressMonitor monitor, Consumer<String> remarks) throws CoreException {
        build(monitor, remarks);
        monitor.subTask("Recording " + title());
        Launch launch = ProjectLaunch.of(project, monitor::isCanceled);
        try {
            return Recorder.record(task, launch, monitor::subTask);
        } catch (BadInputException | SystemFailure e) {
            throw Failures.refusal(e.getMessage());
        }
    }

    /** Eclipse compiles a method with errors into one that throws, which would be taken for the class's behaviour. */
    private void build(IProgressMonitor monitor, Consumer<String> remarks) throws CoreException {
        IProject built = project.getProject();
        Builds.build(built, monitor);
        for (IType type : types) {
            Optional<String> obstacle = Builds.obstacle(type);
            if (obstacle.isPresent()) {
                throw Failures.refusal(obstacle.get());
            }
        }
        if (Builds.hasErrors(built)) {
            remarks.accept(built.getName() + " has compile errors, so its code may not have run to its end.");
        }
    }
}
