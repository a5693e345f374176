package dev.surmise.cli;

import dev.surmise.contracts.ContractFiles;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.report.ContractReport;
import dev.surmise.contracts.report.Listing;
import dev.surmise.testgen.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the contracts of each class go. What cannot go into its file goes to standard output, so nothing is lost. */
record ContractDestination(Optional<SourceFolder> folder, Optional<WritableFile> network, Environment environment) {
    /** Refuses now what could not be written after the work. */
    void prepare(List<ClassChoice> classes) throws Refusal {
        if (folder.isEmpty()) {
            return;
        }
        List<String> paths = new ArrayList<>();
        classes.forEach(it -> paths.addAll(ContractFiles.paths(it.className())));
        if (!folder.get().holds(ContractFiles.support())) {
            paths.add(ContractFiles.SUPPORT);
        }
        folder.get().prepare(paths);
    }

    /** Returns the exit code that this class alone would give. */
    int deliver(Contracts contracts) {
        environment.out().append(Listing.of(contracts)).flush();
        ContractReport.lines(contracts).forEach(environment.err()::println);
        boolean anyCheck =
                !contracts.clauses().isEmpty() || !contracts.breaches().isEmpty();
        // Checks of nothing must not replace those of an earlier run.
        if (anyCheck) {
            folder.ifPresent(it -> saveChecks(contracts, it));
        }
        boolean unsaved = network.isPresent() && !saveNetwork(contracts, network.get());
        boolean inVain = network.isPresent() ? contracts.networks().isEmpty() : !anyCheck;
        if (unsaved || folder.filter(SourceFolder::anyUnsaved).isPresent() || (inVain && contracts.complete())) {
            return ExitCode.BAD_INPUT;
        }
        if (!contracts.breaches().isEmpty()) {
            return ExitCode.DIFFERENCE;
        }
        return contracts.complete() ? ExitCode.DONE : ExitCode.UNCONFIRMED;
    }

    private static void saveChecks(Contracts contracts, SourceFolder folder) {
        List<SourceFile> sources = ContractFiles.of(contracts).stream()
                .filter(it -> !(it.path().equals(ContractFiles.SUPPORT) && folder.holds(it)))
                .toList();
        folder.save(sources, ContractFiles.paths(contracts.className()));
    }

    /** Returns false if the file could not be written. */
    private boolean saveNetwork(Contracts contracts, WritableFile file) {
        if (contracts.networks().isEmpty()) {
            environment.err().println("  No network was trained, so " + file.name() + " was not written.");
            return true;
        }
        String text = contracts.networks().get(0).text();
        try {
            file.write(text);
            environment.err().println("  Wrote " + file.name());
            return true;
        } catch (Refusal e) {
            environment.rescue(text, e);
            return false;
        }
    }
}
