package dev.surmise.cli;

import dev.surmise.core.AtomicFile;
import dev.surmise.testgen.SourceFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The folder that takes generated sources. */
final class SourceFolder {
    private static final int MOST_LISTED = 10;

    private final Path out;
    private final boolean force;
    private final Environment environment;
    private final Set<Path> written = new HashSet<>();
    private final Map<Path, Optional<FileState>> seen = new HashMap<>();
    private boolean anyUnsaved;

    /** @param force whether files of the same names are replaced */
    SourceFolder(Path out, boolean force, Environment environment) {
        this.out = out;
        this.force = force;
        this.environment = environment;
    }

    /** Makes the folder, and refuses now the paths below it that could not be written after the work. */
    void prepare(List<String> paths) throws Refusal {
        List<Path> planned = paths.stream().map(out::resolve).toList();
        List<Path> taken = planned.stream().filter(this::exists).toList();
        if (!force && !taken.isEmpty()) {
            throw new Refusal(taken.stream()
                            .limit(MOST_LISTED)
                            .map(file -> file + ": error: The file exists.\n")
                            .collect(Collectors.joining())
                    + (taken.size() > MOST_LISTED ? "So do " + (taken.size() - MOST_LISTED) + " more. " : "")
                    + "Nothing was generated. Give --force to replace, or another folder with --out.");
        }
        makeFolder();
        for (Path file : planned) {
            Path path = environment.folder().resolve(file);
            Path nearest = path;
            // Its folders are only made when there is something to put in them.
            while (!Files.exists(folderOf(nearest))) {
                nearest = folderOf(nearest);
            }
            try {
                AtomicFile.checkWritable(nearest);
                seen.put(file, FileState.of(path));
            } catch (IOException e) {
                throw Refusal.of(file, "write", e);
            }
        }
    }

    /** Whether the file is there already with this text. A checkout may have changed its line breaks. */
    boolean holds(SourceFile source) {
        Path path = environment.folder().resolve(out).resolve(source.path());
        try {
            return Files.isRegularFile(path)
                    && Files.readAllLines(path).equals(source.text().lines().toList());
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * What cannot be saved goes to standard output, so that it is not lost.
     *
     * @param possible all paths that their class may get, to name those that an earlier run has left
     */
    void save(List<SourceFile> sources, List<String> possible) {
        for (SourceFile source : sources) {
            Path file = out.resolve(source.path());
            try {
                if (!written.add(file) || (!force && exists(file))) {
                    throw new FileAlreadyExistsException(file.toString(), null, "It was made during this run");
                }
                Path path = environment.folder().resolve(file);
                FileState.requireUnchanged(path, seen.getOrDefault(file, Optional.empty()));
                createFolder(folderOf(path));
                AtomicFile.write(path, source.text());
                environment.err().println("  Wrote " + file);
            } catch (IOException e) {
                anyUnsaved = true;
                environment.rescue(source.text(), Refusal.of(file, "write", e));
            }
        }
        possible.stream()
                .map(out::resolve)
                .filter(file -> !written.contains(file) && exists(file))
                .forEach(file -> environment.err().println("  Kept " + file + ", which is not from this run"));
    }

    boolean anyUnsaved() {
        return anyUnsaved;
    }

    private void makeFolder() throws Refusal {
        try {
            createFolder(environment.folder().resolve(out));
        } catch (FileAlreadyExistsException e) {
            throw Refusal.of(out, "This is not a folder.");
        } catch (IOException e) {
            throw Refusal.of(out, "create", e);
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

    private boolean exists(Path file) {
        return Files.exists(environment.folder().resolve(file), LinkOption.NOFOLLOW_LINKS);
    }
}
