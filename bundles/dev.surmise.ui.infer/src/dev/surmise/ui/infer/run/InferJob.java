package dev.surmise.ui.infer.run;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specifications;
import dev.surmise.traces.inference.Inference;
import dev.surmise.traces.inference.Inferred;
import dev.surmise.traces.inference.Progress;
import dev.surmise.traces.inference.Settings;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.samples.Sample;
import dev.surmise.ui.Failures;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.infer.source.TraceSupplier;
import dev.surmise.ui.report.ConsoleJob;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.IWorkbenchPage;

/** Gets the traces, infers their state machine in sight of the user, and writes and opens it. */
public final class InferJob extends ConsoleJob {
    public static final String REFUSED = "Cannot Infer a State Machine";
    static final String FAMILY = "dev.surmise.ui.infer";

    private final TraceSupplier traces;
    private final Settings settings;
    private final ResultFile target;
    private final Presenter presenter;

    public InferJob(IWorkbenchPage page, TraceSupplier traces, Settings settings, ResultFile target) {
        super(
                "Inferring " + target.name() + " from " + traces.title(),
                FAMILY,
                "Surmise Inference",
                REFUSED,
                target.file());
        this.traces = traces;
        this.settings = settings;
        this.target = target;
        presenter = new Presenter(page, target.name());
    }

    @Override
    protected void work(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        Sample sample = traces.read(monitor, report);
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
        Inferred inferred = infer(sample, monitor);
        if (isSuperseded()) {
            throw new CancellationException();
        }
        inferred.report().forEach(report);
        String text = Specifications.print(
                new NamedMachine(target.name(), inferred.machine()), inferred.report(), inferred.weakEdges());
        IFile written = write(text, report);
        report.accept(target.describe(written));
        presenter.finish(written);
    }

    private IFile write(String text, Consumer<String> report) throws CoreException {
        try {
            return target.write(text);
        } catch (CoreException e) {
            report.accept("\n" + text);
            throw Failures.refusal(target.file().getName() + " could not be written, so the machine is in the Console. "
                    + e.getMessage());
        }
    }

    private Inferred infer(Sample sample, IProgressMonitor monitor) throws CoreException {
        monitor.subTask("Searching. Cancel keeps the best machine.");
        try {
            return Inference.infer(sample, settings, progress -> show(progress, monitor), monitor::isCanceled);
        } catch (BadInputException e) {
            throw Failures.refusal(e.getMessage());
        }
    }

    private void show(Progress progress, IProgressMonitor monitor) {
        monitor.subTask(String.format(
                Locale.ROOT,
                "States: %,d. Machines tried: %,d. Cancel keeps the best.",
                progress.best().states().size(),
                progress.tried()));
        presenter.improve(progress.best());
    }
}
