package dev.surmise.ui.infer.run;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.time.Time;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.checking.LogReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.TimedLogs;
import dev.surmise.ui.Failures;
import dev.surmise.ui.WorkspaceFiles;
import dev.surmise.ui.infer.source.Logs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Holds timed logs against a timed automaton. */
public record TimedLogCheck(
        IFile spec, SpecCheck check, AutomatonBlock block, List<IFile> logs, LogFormat format, Optional<Time> tolerance)
        implements Check {
    @Override
    public String automaton() {
        return block.name();
    }

    @Override
    public String title() {
        return Logs.title(logs);
    }

    @Override
    public List<IFile> scope() {
        return logs;
    }

    @Override
    public Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        List<Finding> findings = new ArrayList<>();
        for (IFile log : logs) {
            if (monitor.isCanceled()) {
                throw new CancellationException();
            }
            monitor.subTask("Reading " + log.getName());
            try {
                findings.addAll(Heap.fit(() -> check(log, report)));
            } catch (BadInputException e) {
                throw Failures.refusal(log, e);
            }
        }
        return findings.stream();
    }

    private List<Finding> check(IFile file, Consumer<String> report) throws BadInputException, CoreException {
        TimedLog log = TimedLogs.read(WorkspaceFiles.text(file, TimedLogs.MOST_MEGABYTES), format, block.vocabulary());
        if (tolerance.isPresent()) {
            log = log.withoutNoise(tolerance.get());
        }
        log.warnings().forEach(warning -> report.accept(Failures.describe(file, warning)));
        LogReport result = check.log(block, log.runs());
        report.accept(result.describe(file.getName(), spec.getName()) + file.getName() + ": " + result.summary());
        return result.breaches().stream()
                .map(it -> new Finding(
                        file, it.line(), block.name() + ": " + it.item().inOneLine()))
                .toList();
    }
}
