package dev.surmise.ui.learning.run;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.TimedLogs;
import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.ui.Failures;
import dev.surmise.ui.WorkspaceFiles;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;

/** A timed log in the workspace, and how to read it. */
public record LogSource(IFile file, LogFormat format, Optional<Time> tolerance, Vocabulary vocabulary) {
    TimedLog read(List<String> systemInputs) throws CoreException {
        String text = WorkspaceFiles.text(file, TimedLogs.MOST_MEGABYTES);
        try {
            TimedLog log = TimedLogs.read(text, format, vocabulary.withInputs(systemInputs));
            if (tolerance.isPresent()) {
                return log.withoutNoise(tolerance.get());
            }
            log.requireExactTimes();
            return log;
        } catch (BadInputException e) {
            throw refusal(e);
        }
    }

    CoreException refusal(BadInputException e) {
        return Failures.refusal(
                describe(e.problems().get(0)) + "\nThe Log tab of the launch configuration says how the log is read.");
    }

    String describe(Problem problem) {
        return Failures.describe(file, problem);
    }
}
