package dev.surmise.ui.compare;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.lang.comparison.Comparisons;
import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Compares two versions in the background, and shows the result. A new comparison cancels the one before. */
final class CompareJob extends Job {
    static final String REFUSED = "Cannot Compare";

    private final IWorkbenchPage page;
    private final Source first;
    private final Source second;

    private CompareJob(IWorkbenchPage page, Source first, Source second) {
        super("Comparing " + first.label() + " with " + second.label());
        this.page = page;
        this.first = first;
        this.second = second;
    }

    static void start(IWorkbenchPage page, Source first, Source second) {
        getJobManager().cancel(CompareJob.class);
        new CompareJob(page, first, second).schedule();
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == CompareJob.class;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        monitor.beginTask("", IProgressMonitor.UNKNOWN);
        List<String> warnings = new ArrayList<>();
        try {
            List<BlockComparison> blocks = Comparisons.of(
                    first.read(monitor, warnings::add), second.read(monitor, warnings::add), monitor::isCanceled);
            String subject = first.file().equals(second.file()) ? first.file().getName() + ": " : "";
            String caption = subject + first.label() + " and " + second.label();
            if (!monitor.isCanceled()) {
                PlatformUI.getWorkbench()
                        .getDisplay()
                        .asyncExec(() -> BehaviourView.show(page, caption, blocks, warnings));
            }
        } catch (BadInputException | CoreException e) {
            Failures.tell(REFUSED, e.getMessage());
        } catch (CancellationException e) {
            return Status.CANCEL_STATUS;
        }
        return Status.OK_STATUS;
    }
}
