package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Tsv;
import dev.surmise.contracts.Clause;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * A clause that a method's Javadoc promises.
 *
 * @param method the name of a {@link Subject}
 * @param evidence patterns of the shown clauses that together imply it, or none if no such clauses are known
 */
record Expectation(String method, String clause, List<Pattern> evidence) {
    static List<Expectation> read(Path file) throws BadInputException, IOException {
        return Tsv.read(
                file,
                (row, line) -> new Expectation(
                        Tsv.cell(row, "method"), Tsv.cell(row, "clause"), patterns(row.getOrDefault("shown", ""))));
    }

    boolean isFoundIn(List<Clause> shown) {
        return !evidence.isEmpty()
                && evidence.stream()
                        .allMatch(pattern -> shown.stream().map(Clause::jml).anyMatch(pattern.asPredicate()));
    }

    private static List<Pattern> patterns(String cell) throws BadInputException {
        try {
            return Stream.of(cell.split(" AND ", -1))
                    .filter(regex -> !regex.isEmpty())
                    .map(Pattern::compile)
                    .toList();
        } catch (PatternSyntaxException e) {
            throw new BadInputException("task", e.getDescription() + " in " + e.getPattern());
        }
    }
}
