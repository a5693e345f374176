package dev.surmise.benchmarks.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A faulty regex and the right one. */
record RepairCase(String id, Regex faulty, Regex right) {
    private static final Map<String, Mode> MODES =
            Map.of("", Mode.MATCHES, "matches", Mode.MATCHES, "find", Mode.FIND, "lookingAt", Mode.LOOKING_AT);
    private static final Map<String, String> FLAGS = Map.of("", "", "CASE_INSENSITIVE", "(?i)");

    /** Reads a file with a header line, in which a tab ends a cell and nothing is quoted. */
    static List<RepairCase> read(Path file) throws BadInputException, IOException {
        List<String> lines =
                Files.readString(file).replaceFirst("^\uFEFF", "").lines().toList();
        List<RepairCase> cases = new ArrayList<>();
        for (int line = 1; line < lines.size(); line++) {
            try {
                if (!lines.get(line).isEmpty()) {
                    cases.add(of(lines.get(0).split("\t", -1), lines.get(line).split("\t", -1), line + 1));
                }
            } catch (BadInputException e) {
                throw new BadInputException("task", file + ":" + (line + 1) + ": " + e.getMessage());
            }
        }
        return cases;
    }

    private static RepairCase of(String[] header, String[] cells, int line) throws BadInputException {
        Map<String, String> row = new HashMap<>();
        for (int i = 0; i < Math.min(header.length, cells.length); i++) {
            row.put(header[i], cells[i]);
        }
        Mode mode = choice(MODES, row, "mode");
        String flags = choice(FLAGS, row, "flags");
        return new RepairCase(
                row.getOrDefault("id", "line " + line),
                Regex.of(flags + cell(row, "faulty"), mode),
                Regex.of(flags + cell(row, "right", "oracle", "fixed"), mode));
    }

    private static String cell(Map<String, String> row, String... names) throws BadInputException {
        return Stream.of(names)
                .filter(row::containsKey)
                .findFirst()
                .map(row::get)
                .orElseThrow(() -> new BadInputException("task", "There is no column '" + names[0] + "'."));
    }

    private static <T> T choice(Map<String, T> known, Map<String, String> row, String column) throws BadInputException {
        String cell = row.getOrDefault(column, "");
        return Optional.ofNullable(known.get(cell))
                .orElseThrow(
                        () -> new BadInputException("task", "The column '" + column + "' cannot be '" + cell + "'."));
    }
}
