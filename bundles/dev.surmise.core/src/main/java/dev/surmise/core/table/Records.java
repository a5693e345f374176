package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits delimited text into rows. */
final class Records {
    /** Of two that fit equally well the first wins, because a comma may also be a decimal mark. */
    private static final char[] DELIMITERS = {'\t', ';', '|', ','};

    private static final int SAMPLE = 200;
    private static final Pattern OUTER_BLANKS = Pattern.compile("^[\\s\\h]++|(?<![\\s\\h])[\\s\\h]++$");

    private Records() {}

    /** The rows that hold something, split at the delimiter that gives most of them the same width. */
    static List<Row> of(String text) throws BadInputException {
        char best = ',';
        long most = 0;
        for (char delimiter : DELIMITERS) {
            long alike = alike(text, delimiter);
            if (alike > most) {
                best = delimiter;
                most = alike;
            }
        }
        List<Row> rows = new ArrayList<>();
        split(text, best, Integer.MAX_VALUE, rows);
        return rows;
    }

    private static long alike(String text, char delimiter) {
        List<Row> sample = new ArrayList<>();
        try {
            split(text, delimiter, SAMPLE, sample);
        } catch (BadInputException misplacedQuote) {
            // The rows before it still count. If this delimiter wins, the error comes again.
        }
        return sample.stream()
                .filter(row -> row.cells().size() > 1)
                .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }

    private static void split(String text, char delimiter, int limit, List<Row> rows) throws BadInputException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .build();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            while (rows.size() < limit && records.hasNext()) {
                CSVRecord record = records.next();
                Row row = new Row(
                        record.stream()
                                .map(cell -> OUTER_BLANKS.matcher(cell).replaceAll(""))
                                .toList(),
                        range(text, line, (int) record.getCharacterPosition()));
                if (row.filled() > 0) {
                    rows.add(row);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            int offset = text.lines()
                    .limit(line - 1L)
                    .mapToInt(it -> it.length() + 1)
                    .sum();
            throw new Row(List.of(), new Problem.Range(line, 1, offset, 1))
                    .error("bad-quotes", "A quoted cell in this row is not closed, or text follows its closing quote.");
        }
    }

    private static Problem.Range range(String text, int line, int offset) {
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return new Problem.Range(line, 1, offset, end - offset);
    }
}
