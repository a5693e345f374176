package dev.surmise.benchmarks.regex;

import dev.surmise.benchmarks.Tsv;
import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A faulty regex and the right one. */
record RepairCase(String id, Regex faulty, Regex right) {
    private static final Map<String, Mode> MODES =
            Map.of("", Mode.MATCHES, "matches", Mode.MATCHES, "find", Mode.FIND, "lookingAt", Mode.LOOKING_AT);
    private static final Map<String, String> FLAGS = Map.of("", "", "CASE_INSENSITIVE", "(?i)");

    static List<RepairCase> read(Path file) throws BadInputException, IOException {
        return Tsv.read(file, RepairCase::of);
    }

    private static RepairCase of(Map<String, String> row, int line) throws BadInputException {
        Mode mode = choice(MODES, row, "mode");
        String flags = choice(FLAGS, row, "flags");
        return new RepairCase(
                row.getOrDefault("id", "line " + line),
                Regex.of(flags + Tsv.cell(row, "faulty"), mode),
                Regex.of(flags + Tsv.cell(row, "right", "oracle", "fixed"), mode));
    }

    private static <T> T choice(Map<String, T> known, Map<String, String> row, String column) throws BadInputException {
        String cell = row.getOrDefault(column, "");
        return Optional.ofNullable(known.get(cell))
                .orElseThrow(
                        () -> new BadInputException("task", "The column '" + column + "' cannot be '" + cell + "'."));
    }
}
