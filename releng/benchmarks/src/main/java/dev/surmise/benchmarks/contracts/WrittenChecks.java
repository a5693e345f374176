package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Artifacts;
import dev.surmise.benchmarks.Exit;
import dev.surmise.contracts.ContractFiles;
import dev.surmise.contracts.Contracts;
import dev.surmise.core.BadInputException;
import dev.surmise.testgen.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The files that a user would get for some contracts, compiled in a folder. */
record WrittenChecks(Contracts contracts, Classpath library, Path folder) {
    private static final String JUNIT = "org.junit.platform:junit-platform-console-standalone:1.14.4";

    String className() {
        return contracts.harness().path().replaceFirst("\\.java$", "").replace('/', '.');
    }

    String testClassName() {
        return className().replaceFirst("Contracts$", "ContractTest");
    }

    Classpath compileChecks() throws BadInputException, IOException {
        return compile(library, file -> !contracts.harness().tests().contains(file));
    }

    /** @throws BadInputException unless there are tests, and they all pass */
    Classpath compileAndRunTests(Artifacts artifacts) throws BadInputException, IOException, InterruptedException {
        Classpath compiled = compile(library.plus(artifacts.jars(JUNIT)), file -> true);
        Exit tests = compiled.run(
                folder,
                "org.junit.platform.console.ConsoleLauncher",
                "execute",
                "--select-class=" + testClassName(),
                "--fail-if-no-tests",
                "--disable-ansi-colors",
                "--details=summary");
        if (!tests.succeeded()) {
            throw new BadInputException("task", "The written tests fail:\n" + tests.log());
        }
        return compiled;
    }

    private Classpath compile(Classpath against, Predicate<SourceFile> wanted) throws BadInputException, IOException {
        List<Path> sources = new ArrayList<>();
        for (SourceFile file : ContractFiles.of(contracts)) {
            Path source = folder.resolve("src").resolve(file.path());
            Files.createDirectories(source.getParent());
            Files.writeString(source, file.text());
            if (wanted.test(file)) {
                sources.add(source);
            }
        }
        if (sources.isEmpty()) {
            throw new BadInputException("task", "No checks were written. " + String.join(" ", contracts.notes()));
        }
        return against.compile(sources, folder.resolve("classes"));
    }
}
