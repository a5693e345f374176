package dev.surmise.ui.check;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.timed.learning.Report;
import dev.surmise.timed.learning.Settings;
import dev.surmise.ui.Failures;
import dev.surmise.ui.ProjectLaunch;
import dev.surmise.ui.report.ConsoleJob;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Checks a saved file in the background, marks what fails, and reports to the Console. */
final class CheckJob extends ConsoleJob {
    /** One at a time, as two systems may want the same port or file. */
    private static final Lock TURN = new ReentrantLock(true);

    private final IFile file;
    private final Optional<String> block;
    private final Settings settings;
    private final Duration answerTimeout;

    CheckJob(IFile file, Optional<String> block, Settings settings, Duration answerTimeout) {
        super(
                "Checking " + block.orElse(file.getName()) + " in "
                        + file.getParent().getFullPath(),
                CheckDelegate.TYPE,
                "Surmise Check",
                CheckShortcut.REFUSED,
                file);
        this.file = file;
        this.block = block;
        this.settings = settings;
        this.answerTimeout = answerTimeout;
    }

    @Override
    protected boolean replaces(ConsoleJob earlier) {
        return earlier instanceof CheckJob other && other.block.equals(block);
    }

    @Override
    protected void work(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        TURN.lock();
        try {
            String text = file.readString();
            List<BlockReport> blocks = check(text, monitor);
            for (BlockReport checked : blocks) {
                checked.problems().forEach(it -> report.accept(it.describe(file.getName())));
                report.accept(checked.summary());
            }
            FailureMarkers.replace(file, text, blocks);
        } catch (BadInputException e) {
            throw Failures.refusal(file, e);
        } finally {
            TURN.unlock();
        }
    }

    private List<BlockReport> check(String text, IProgressMonitor monitor) throws BadInputException, CoreException {
        return SpecCheck.of(text)
                .<CoreException>all(
                        block,
                        system -> ProjectLaunch.of(file, system, monitor::isCanceled)
                                .withAnswerTimeout(answerTimeout),
                        settings,
                        (name, effort) -> monitor.subTask(Report.checking(name, effort)),
                        monitor::isCanceled);
    }
}
