package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Tsv;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A method or a whole class to measure on.
 *
 * @param method as a task spells it, or empty for the whole class
 * @param coordinates of its jars, separated by spaces
 */
record Subject(String className, String method, String coordinates) {
    static List<Subject> read(Path file) throws BadInputException, IOException {
        return Tsv.read(
                file,
                (row, line) -> new Subject(
                        Tsv.cell(row, "class"), row.getOrDefault("method", ""), row.getOrDefault("coordinates", "")));
    }

    boolean isWhole() {
        return method.isEmpty();
    }

    String name() {
        return className.substring(className.lastIndexOf('.') + 1) + (isWhole() ? "" : "#" + method);
    }
}
