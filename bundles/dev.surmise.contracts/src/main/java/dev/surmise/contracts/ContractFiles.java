package dev.surmise.contracts;

import dev.surmise.contracts.internal.writing.SupportSource;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.writing.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Contracts as Java 8 that needs only JUnit Jupiter. */
public final class ContractFiles {
    /** What the checks of all classes share. Its text is the same for each, so an equal file may stay as it is. */
    public static final String SUPPORT = "surmise/Checks.java";

    private ContractFiles() {}

    /** The checks, the tests that call them, and {@link #SUPPORT}. None if nothing could be called. */
    public static List<SourceFile> of(Contracts contracts) {
        Harness harness = contracts.harness();
        if (harness.pieces().isEmpty()) {
            return List.of();
        }
        List<List<Clause>> groups = Stream.concat(
                        Stream.of(contracts.invariants()),
                        contracts.methods().stream().map(MethodContract::clauses))
                .toList();
        StringBuilder text = new StringBuilder(harness.pieces().get(0));
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).forEach(clause -> text.append(clause.java()));
            text.append(harness.pieces().get(i + 1));
        }
        List<SourceFile> files = new ArrayList<>(List.of(new SourceFile(harness.path(), text.toString(), 0)));
        files.addAll(harness.tests());
        files.add(support());
        return files;
    }

    /** The file at {@link #SUPPORT}. */
    public static SourceFile support() {
        return new SourceFile(SUPPORT, SupportSource.text(), 0);
    }

    /** The paths below a source folder that a class's own files may get: in its package, or in another where that is closed. */
    public static List<String> paths(String className) {
        return Place.paths(className, List.of("Contracts", "ContractTest", "BreachTest"));
    }
}
