package dev.surmise.benchmarks.contracts;

import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the measurements of contracts share. */
final class RunOptions {
    @Option(names = "--only", paramLabel = "REGEX", description = "Take the rows whose name has a match.")
    private Pattern only = Pattern.compile("");

    @Option(names = "--seed", paramLabel = "N", description = "For the engine, and for the calls and objects.")
    private long seed = 1;

    @Option(names = "--keep", paramLabel = "FOLDER", description = "Keep the working files in this folder.")
    private @Nullable Path keep;

    long seed() {
        return seed;
    }

    Workspace workspace() throws IOException {
        return new Workspace(keep);
    }

    <T> List<T> pick(List<T> rows, Function<T, String> name) throws BadInputException {
        List<T> picked = rows.stream()
                .filter(row -> only.matcher(name.apply(row)).find())
                .toList();
        if (picked.isEmpty()) {
            throw new BadInputException("task", "No row's name has a match of '" + only + "'.");
        }
        return picked;
    }
}
