package dev.surmise.ui.check;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Settings;
import dev.surmise.ui.Failures;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.learning.run.Transcript;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Checks a saved file in the background, marks what fails, and reports to the Console. */
final class CheckJob extends Job {
    /** One at a time, as two systems may want the same port or file. */
    private static final Lock TURN = new ReentrantLock(true);

    private final IFile file;
    private final Optional<String> block;
    private final Settings settings;
    private final Duration answerTimeout;

    CheckJob(IFile file, Optional<String> block, Settings settings, Duration answerTimeout) {
        super("Checking " + block.orElse(file.getName()));
        this.file = file;
        this.block = block;
        this.settings = settings;
        this.answerTimeout = answerTimeout;
    }

    /** Takes the place of a check of the same blocks that is still under way. */
    void start() {
        for (Job job : getJobManager().find(CheckDelegate.TYPE)) {
            if (job instanceof CheckJob other && other.file.equals(file) && other.block.equals(block)) {
                other.cancel();
            }
        }
        schedule();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
        Transcript transcript = new Transcript("Surmise Check");
        TURN.lock();
        try {
            transcript.begin(getName() + " in " + file.getParent().getFullPath(), true);
            transcript.end(check(monitor));
            transcript.show();
        } finally {
            TURN.unlock();
        }
        return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    }

    private String check(IProgressMonitor monitor) {
        try {
            String text = file.readString();
            List<BlockReport> reports = SpecCheck.of(text)
                    .<CoreException>all(
                            block,
                            system -> ProjectLaunch.of(file, system, monitor::isCanceled)
                                    .withAnswerTimeout(answerTimeout),
                            settings,
                            (name, effort) -> monitor.subTask(Report.checking(name, effort)),
                            monitor::isCanceled);
            FailureMarkers.replace(file, text, reports);
            return reports.stream()
                    .flatMap(report -> Stream.concat(
                            report.problems().stream().map(it -> it.describe(file.getName())),
                            Stream.of(report.summary())))
                    .collect(Collectors.joining("\n"));
        } catch (BadInputException e) {
            return Failures.describe(file, e.problems().get(0));
        } catch (CoreException e) {
            return e.getMessage();
        }
    }

    @Override
    public boolean belongsTo(Object family) {
        return CheckDelegate.TYPE.equals(family);
    }
}
