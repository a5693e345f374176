package dev.surmise.cli;

import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.machines.NamedMachine;
import java.util.Iterator;
import picocli.CommandLine.Option;

/** The part of {@code check} that holds traces against a state machine. */
final class MachineCheck {
    @Option(
            names = "--all",
            description = "List each trace that breaks a state machine. Default: the first few of each kind.")
    private boolean all;

    boolean given() {
        return all;
    }

    /** Prints the report, and returns the exit code. */
    int show(NamedMachine machine, TraceReport report, Environment environment) throws Refusal {
        if (all) {
            for (Iterator<String> lines = report.lines().iterator(); lines.hasNext(); ) {
                environment.print(lines.next() + "\n");
            }
        } else {
            environment.print(report.describe());
        }
        environment
                .err()
                .println(report.summary(machine.name()) + (all || report.describesAll() ? "" : " --all lists each."));
        return report.breaches().isEmpty() ? ExitCode.DONE : ExitCode.DIFFERENCE;
    }
}
