package dev.surmise.ui.contracts.run;

import dev.surmise.contracts.ContractProgress;
import dev.surmise.contracts.Contracts;
import dev.surmise.ui.report.Progress;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.report.Snapshot;
import dev.surmise.ui.testgen.request.TestFolder;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.IType;

/**
 * A run at one moment.
 *
 * @param sources the code that was run
 * @param remarks sentences about the project, or on why there are no contracts
 */
public record Report(
        IType type,
        TestFolder folder,
        RunState state,
        Optional<ContractProgress> progress,
        Optional<Contracts> contracts,
        Snapshot sources,
        List<String> remarks)
        implements Progress {
    public Report {
        remarks = List.copyOf(remarks);
    }

    public String name() {
        return type.getTypeQualifiedName('.');
    }
}
