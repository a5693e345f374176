package dev.surmise.ui.infer.run;

import dev.surmise.traces.checking.Breach;
import dev.surmise.traces.checking.TraceCheck;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.samples.Sample;
import dev.surmise.ui.infer.source.Logs;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Holds traces against a state machine. */
public record MachineLogCheck(NamedMachine machine, Logs traces) implements LogCheck {
    @Override
    public String automaton() {
        return machine.name();
    }

    @Override
    public List<IFile> logs() {
        return traces.files();
    }

    @Override
    public Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        Sample sample = traces.read(TraceCheck.events(machine.machine()), monitor, report);
        TraceReport result = TraceCheck.of(machine.machine(), sample);
        report.accept(result.describe() + result.summary(machine.name()));
        Map<String, IFile> byName = traces.byName();
        // Each way to break the machine has its turn, so that a common one does not use up all markers.
        return IntStream.iterate(0, turn -> turn + 1)
                .mapToObj(turn -> result.breaches().stream()
                        .takeWhile(breach -> turn < breach.cases().size())
                        .map(breach -> finding(breach, breach.cases().get(turn), byName))
                        .toList())
                .takeWhile(round -> !round.isEmpty())
                .flatMap(List::stream);
    }

    private Finding finding(Breach breach, Breach.Case trace, Map<String, IFile> byName) {
        String place = trace.place();
        int colon = place.lastIndexOf(':');
        return new Finding(
                byName.get(place.substring(0, colon)),
                Integer.parseInt(place.substring(colon + 1)),
                machine.name() + ": " + breach.message() + " (" + trace.history() + ")");
    }
}
