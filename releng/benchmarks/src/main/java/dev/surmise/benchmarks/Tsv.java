package dev.surmise.benchmarks;

import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a file with a header line, in which a tab ends a cell and nothing is quoted. */
public final class Tsv {
    private Tsv() {}

    /** Makes a task of a row's cells, by heading. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(Map<String, String> row, int line) throws BadInputException;
    }

    public static <T> List<T> read(Path file, RowReader<T> reader) throws BadInputException, IOException {
        List<String> lines =
                Files.readString(file).replaceFirst("^\uFEFF", "").lines().toList();
        List<T> tasks = new ArrayList<>();
        for (int line = 1; line < lines.size(); line++) {
            try {
                if (!lines.get(line).isEmpty()) {
                    tasks.add(reader.read(
                            row(lines.get(0).split("\t", -1), lines.get(line).split("\t", -1)), line + 1));
                }
            } catch (BadInputException e) {
                throw new BadInputException("task", file + ":" + (line + 1) + ": " + e.getMessage());
            }
        }
        return tasks;
    }

    /** The cell under the first of these headings that the file has. */
    public static String cell(Map<String, String> row, String... names) throws BadInputException {
        return Stream.of(names)
                .filter(row::containsKey)
                .findFirst()
                .map(row::get)
                .orElseThrow(() -> new BadInputException("task", "There is no column '" + names[0] + "'."));
    }

    private static Map<String, String> row(String[] header, String[] cells) {
        Map<String, String> row = new HashMap<>();
        for (int i = 0; i < Math.min(header.length, cells.length); i++) {
            row.put(header[i], cells[i]);
        }
        return row;
    }
}
