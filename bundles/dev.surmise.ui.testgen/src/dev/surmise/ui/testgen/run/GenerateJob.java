package dev.surmise.ui.testgen.run;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.Target;
import dev.surmise.testgen.Targets;
import dev.surmise.testgen.TestGenerator;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.ui.Builds;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.report.ReportingJob;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.testgen.request.Request;
import dev.surmise.ui.testgen.request.Subject;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Builds the project, and searches one class after the other, each in a JVM of its own. It changes no file. */
public final class GenerateJob extends ReportingJob<Report> {
    private static final String FAMILY = "dev.surmise.ui.testgen";

    private final Request request;
    private final List<Stage> classes = new CopyOnWriteArrayList<>();

    /** @param listener is called on any thread */
    public GenerateJob(Request request, Consumer<Report> listener) {
        super(
                "Generating tests for " + request.scope().label(),
                FAMILY,
                request.scope().project().getProject(),
                listener);
        this.request = request;
        request.scope().subjects().forEach(subject -> classes.add(new Stage.Waiting(subject)));
    }

    public static boolean isRunning() {
        return getJobManager().find(FAMILY).length > 0;
    }

    public static void cancelAll() {
        getJobManager().cancel(FAMILY);
    }

    @Override
    protected Report report(RunState state, List<String> remarks) {
        return new Report(request, state, classes, remarks);
    }

    @Override
    protected void work(SubMonitor monitor) throws CoreException, BadInputException {
        Launch launch = prepare(monitor);
        leaveOutWhatIsNotWorthTesting(launch);
        monitor.setWorkRemaining(classes.size());
        for (int index = 0; index < classes.size() && !monitor.isCanceled(); index++) {
            classes.set(index, generate(index, launch, monitor));
            publish(RunState.RUNNING);
            monitor.worked(1);
        }
    }

    private Launch prepare(IProgressMonitor monitor) throws CoreException {
        IProject project = request.scope().project().getProject();
        Builds.build(project, monitor);
        Builds.requireBuilt(project);
        if (Builds.hasErrors(project)) {
            remark(project.getName() + " has compile errors. Code that needs those classes may stay untested.");
        }
        return ProjectLaunch.of(request.scope().project(), monitor::isCanceled);
    }

    /** Of a package, these are the tests and the types without code, as on the command line. */
    private void leaveOutWhatIsNotWorthTesting(Launch launch) throws BadInputException {
        List<String> unnamed = request.scope().subjects().stream()
                .filter(it -> !it.named())
                .map(it -> it.type().getFullyQualifiedName())
                .toList();
        List<String> unworthy = Targets.notWorthTesting(unnamed, launch.classpath());
        classes.removeIf(it -> unworthy.contains(it.subject().type().getFullyQualifiedName()));
        if (classes.isEmpty()) {
            remark("The package has only tests, and types without code of their own.");
        }
    }

    private Stage generate(int index, Launch launch, IProgressMonitor monitor) {
        Subject subject = classes.get(index).subject();
        try {
            Optional<String> obstacle = Builds.obstacle(subject.type());
            if (obstacle.isPresent()) {
                return new Stage.Refused(subject, obstacle.get());
            }
            monitor.subTask(subject.name());
            Snapshot sources = Snapshot.of(subject.type());
            Target target = Targets.find(subject.arguments(), launch.classpath(), entry -> true)
                    .get(0);
            GeneratedTests tests = TestGenerator.generate(request.task(target), launch, progress -> {
                monitor.subTask(subject.name() + ": " + TestReport.progress(progress));
                classes.set(index, new Stage.Searching(subject, progress));
                publish(RunState.RUNNING);
            });
            return new Stage.Done(subject, Outcome.of(target, tests), sources);
        } catch (BadInputException | SystemFailure | CoreException e) {
            return new Stage.Refused(subject, e.getMessage());
        } catch (CancellationException e) {
            return new Stage.Waiting(subject);
        }
    }
}
