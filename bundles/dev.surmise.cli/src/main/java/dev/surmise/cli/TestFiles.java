package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.Target;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The folder that takes generated tests. */
final class TestFiles {
    private static final int MOST_LISTED = 10;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The source folder for the tests.")
    private Path out = Path.of("");

    @Option(names = "--force", description = "Replace files of the same names.")
    private boolean force;

    private final Set<Path> written = new HashSet<>();
    private boolean anyUnsaved;

    /** Makes the folders, and refuses now what could not be written after the work. */
    void prepare(List<Target> targets, Environment environment) throws Refusal {
        List<Path> planned = targets.stream()
                .flatMap(it -> it.files().stream())
                .map(out::resolve)
                .toList();
        List<Path> taken =
                planned.stream().filter(it -> exists(it, environment)).toList();
        if (!force && !taken.isEmpty()) {
            throw new Refusal(taken.stream()
                            .limit(MOST_LISTED)
                            .map(file -> file + ": error: The file exists.\n")
                            .collect(Collectors.joining())
                    + (taken.size() > MOST_LISTED ? "So do " + (taken.size() - MOST_LISTED) + " more. " : "")
                    + "Nothing was generated. Give --force to replace, or another folder with --out.");
        }
        makeFolder(out, environment);
        for (Path file : planned) {
            Path path = environment.folder().resolve(file);
            // Its folders are only made when there is something to put in them.
            while (!Files.exists(folderOf(path))) {
                path = folderOf(path);
            }
            try {
                AtomicFile.checkWritable(path);
            } catch (IOException e) {
                throw Refusal.of(file, "write", e);
            }
        }
    }

    /** What cannot be saved goes to standard output, so that it is not lost. */
    void save(Outcome outcome, Environment environment) {
        for (SourceFile source : outcome.tests().files()) {
            Path file = out.resolve(source.path());
            try {
                if (!written.add(file) || (!force && exists(file, environment))) {
                    throw new FileAlreadyExistsException(file.toString(), null, "It was made during this run");
                }
                Path path = environment.folder().resolve(file);
                createFolder(folderOf(path));
                AtomicFile.write(path, source.text());
                environment.err().println("  Wrote " + file);
            } catch (IOException e) {
                anyUnsaved = true;
                environment.err().println(Refusal.of(file, "write", e).getMessage() + " It goes to standard output.");
                environment.out().append(source.text()).flush();
            }
        }
        outcome.target().files().stream()
                .map(out::resolve)
                .filter(file -> !written.contains(file) && exists(file, environment))
                .forEach(file -> environment.err().println("  Kept " + file + ", which is not from this run"));
    }

    boolean anyUnsaved() {
        return anyUnsaved;
    }

    private static void makeFolder(Path name, Environment environment) throws Refusal {
        try {
            createFolder(environment.folder().resolve(name));
        } catch (FileAlreadyExistsException e) {
            throw Refusal.of(name, "This is not a folder.");
        } catch (IOException e) {
            throw Refusal.of(name, "create", e);
        }
    }

    /** Java 17's createDirectories refuses a symbolic link to a folder. */
    private static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static boolean exists(Path file, Environment environment) {
        return Files.exists(environment.folder().resolve(file), LinkOption.NOFOLLOW_LINKS);
    }
}
