package dev.surmise.ui.infer.run;

import dev.surmise.traces.checking.TraceCheck;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.samples.Sample;
import dev.surmise.ui.infer.source.Logs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Holds traces against a state machine. */
public record MachineLogCheck(NamedMachine machine, Logs traces) implements Check {
    @Override
    public String automaton() {
        return machine.name();
    }

    @Override
    public String title() {
        return traces.title();
    }

    @Override
    public List<IFile> scope() {
        return traces.files();
    }

    @Override
    public Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        Sample sample = traces.read(TraceCheck.events(machine.machine()), monitor, report);
        TraceReport result = TraceCheck.of(machine.machine(), sample);
        report.accept(result.describe() + result.summary(machine.name()));
        Map<String, IFile> byName = traces.byName();
        return new Breaches(machine.name(), name -> Optional.of(byName.get(name))).of(result);
    }
}
