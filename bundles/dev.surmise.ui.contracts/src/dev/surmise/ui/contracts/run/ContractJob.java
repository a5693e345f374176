package dev.surmise.ui.contracts.run;

import dev.surmise.contracts.ContractInference;
import dev.surmise.contracts.ContractProgress;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.report.ContractReport;
import dev.surmise.core.BadInputException;
import dev.surmise.ui.Builds;
import dev.surmise.ui.Failures;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.contracts.request.Request;
import dev.surmise.ui.report.ReportingJob;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.report.Transcript;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.core.IJavaProject;

/** Builds the project, and infers the contracts in a JVM of their own. The only file that it writes is a network's. */
public final class ContractJob extends ReportingJob<Report> {
    private static final String FAMILY = "dev.surmise.ui.contracts";

    private final Request request;

    private volatile Optional<ContractProgress> progress = Optional.empty();
    private volatile Optional<Contracts> contracts = Optional.empty();
    private volatile Snapshot sources = Snapshot.NONE;

    /** @param listener is called on any thread */
    public ContractJob(Request request, Consumer<Report> listener) {
        super(
                "Inferring the contracts of " + request.type().getElementName(),
                FAMILY,
                request.type().getJavaProject().getProject(),
                listener);
        this.request = request;
    }

    public static boolean isRunning() {
        return getJobManager().find(FAMILY).length > 0;
    }

    public static void cancelAll() {
        getJobManager().cancel(FAMILY);
    }

    @Override
    protected Report report(RunState state, List<String> remarks) {
        return new Report(request.type(), request.folder(), state, progress, contracts, sources, remarks);
    }

    @Override
    protected void work(SubMonitor monitor) throws CoreException, BadInputException, SystemFailure {
        Contracts inferred = ContractInference.infer(request.task(), prepare(monitor), next -> show(next, monitor));
        contracts = Optional.of(inferred);
        if (!inferred.networks().isEmpty() && !isSuperseded()) {
            request.networkFile()
                    .ifPresent(target -> save(inferred.networks().get(0).text(), target));
        }
    }

    private Launch prepare(IProgressMonitor monitor) throws CoreException {
        IJavaProject java = request.type().getJavaProject();
        IProject project = java.getProject();
        Builds.build(project, monitor);
        Builds.requireBuilt(project);
        Optional<String> obstacle = Builds.obstacle(request.type());
        if (obstacle.isPresent()) {
            throw Failures.refusal(obstacle.get());
        }
        if (!request.type().isBinary() && Builds.hasErrors(project)) {
            remark(project.getName() + " has compile errors. A method that needs those classes may seem to throw.");
        }
        sources = Snapshot.of(request.type());
        return ProjectLaunch.of(java, monitor::isCanceled);
    }

    private void show(ContractProgress next, SubMonitor monitor) {
        int before = progress.map(ContractProgress::done).orElse(0);
        monitor.setWorkRemaining(next.total() - before).worked(next.done() - before);
        monitor.subTask(ContractReport.progress(next));
        progress = Optional.of(next);
        publish(RunState.RUNNING);
    }

    private void save(String network, ResultFile target) {
        try {
            remark(target.describe(target.write(network)));
        } catch (CoreException e) {
            new Transcript("Surmise Contracts").end(network);
            remark(target.file().getName() + " could not be written, so the network is in the Console. "
                    + e.getMessage());
        }
    }
}
