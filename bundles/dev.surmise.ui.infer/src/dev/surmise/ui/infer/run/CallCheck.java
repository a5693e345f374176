package dev.surmise.ui.infer.run;

import dev.surmise.traces.checking.Breach;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.recording.Recording;
import dev.surmise.ui.infer.source.Calls;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.JavaModelException;

/** Records the calls on a class, and holds them against a state machine. */
public record CallCheck(NamedMachine machine, Calls calls) implements Check {
    @Override
    public String automaton() {
        return machine.name();
    }

    @Override
    public String title() {
        return calls.title();
    }

    /** A caller may be in any project. */
    @Override
    public List<IResource> scope() {
        return List.of(ResourcesPlugin.getWorkspace().getRoot());
    }

    @Override
    public String key() {
        return automaton() + " " + title();
    }

    @Override
    public Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        Recording recording = calls.record(monitor, report).inTermsOf(machine.machine());
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
        recording.report().forEach(report);
        TraceReport result = recording.check(machine.machine());
        report.accept(result.describe() + result.summary(machine.name()));
        Map<String, Optional<IFile>> sources = new HashMap<>();
        return new Breaches(
                        machine.name() + " on " + calls.task().className(),
                        path -> sources.computeIfAbsent(path, this::source))
                .of(oncePerLine(result));
    }

    /** A line in a loop or a helper makes the same mistake with many instances. */
    private static TraceReport oncePerLine(TraceReport result) {
        List<Breach> breaches = result.breaches().stream()
                .map(CallCheck::oncePerLine)
                .sorted(Comparator.comparingInt(it -> -it.cases().size()))
                .toList();
        return new TraceReport(result.traces(), result.events(), breaches);
    }

    private static Breach oncePerLine(Breach breach) {
        Set<String> places = new HashSet<>();
        List<Breach.Case> cases =
                breach.cases().stream().filter(it -> places.add(it.place())).toList();
        return new Breach(breach.kind(), breach.state(), breach.event(), breach.allowed(), cases);
    }

    /** Empty for a library's code, which only the report names. */
    private Optional<IFile> source(String path) {
        try {
            return calls.project().findElement(IPath.forPosix(path)) instanceof ICompilationUnit unit
                            && unit.getResource() instanceof IFile file
                    ? Optional.of(file)
                    : Optional.empty();
        } catch (JavaModelException closed) {
            return Optional.empty();
        }
    }
}
