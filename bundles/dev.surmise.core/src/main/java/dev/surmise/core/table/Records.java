package dev.surmise.core.table;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits delimited text into the rows that hold something. */
public final class Records {
    /** Of two that fit equally well the first wins, because a comma may also be a decimal mark. */
    private static final char[] DELIMITERS = {'\t', ';', '|', ','};

    private static final int SAMPLE = 200;
    private static final int LONGEST_SAMPLE = 1_000_000;

    private final String text;
    private final char delimiter;

    /** Takes rows one by one. */
    @FunctionalInterface
    public interface Sink {
        void accept(Row row) throws BadInputException;
    }

    /** Looks at rows one by one, and says whether this is the one that it looks for. */
    @FunctionalInterface
    public interface Search {
        boolean endsAt(Row row) throws BadInputException;
    }

    private Records(String text, char delimiter) {
        this.text = text;
        this.delimiter = delimiter;
    }

    /** Chooses the delimiter that gives most rows the same width. The text may be just the start of a file. */
    public static Records of(String text) {
        Records best = new Records(text, ',');
        long most = 0;
        for (char delimiter : DELIMITERS) {
            Records records = new Records(text, delimiter);
            long alike = alike(records.first(SAMPLE));
            if (alike > most) {
                best = records;
                most = alike;
            }
        }
        return best;
    }

    /** The first rows, up to a misplaced quote. Its error comes when all rows are read. */
    public List<Row> first(int limit) {
        List<Row> rows = new ArrayList<>();
        try {
            split(new StringReader(text.substring(0, Math.min(text.length(), LONGEST_SAMPLE))), row -> {
                rows.add(row);
                return rows.size() >= limit;
            });
            return rows;
        } catch (BadInputException misplacedQuote) {
            return rows;
        }
    }

    /** Streams a whole file that starts with the text. Beyond the text, only the line of a row's range is exact. */
    public void forEach(Reader file, Sink sink) throws BadInputException {
        split(file, row -> {
            sink.accept(row);
            return false;
        });
    }

    Optional<Row> find(Search search) throws BadInputException {
        return split(new StringReader(text), search);
    }

    /** How many rows have the commonest width above one. */
    public static long alike(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.cells().size() > 1)
                .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }

    private Optional<Row> split(Reader in, Search search) throws BadInputException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .build();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(in, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            while (records.hasNext()) {
                CSVRecord record = records.next();
                String[] cells = new String[record.size()];
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = Blanks.strip(record.get(i));
                }
                Row row = new Row(List.of(cells), range(line, record.getCharacterPosition()));
                if (row.filled() > 0 && search.endsAt(row)) {
                    return Optional.of(row);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
            return Optional.empty();
        } catch (IOException | UncheckedIOException e) {
            int offset = text.lines()
                    .limit(line - 1L)
                    .mapToInt(it -> it.length() + 1)
                    .sum();
            throw new Row(List.of(), new Problem.Range(line, 1, offset, 1))
                    .error("bad-quotes", "A quoted cell in this row is not closed, or text follows its closing quote.");
        }
    }

    private Problem.Range range(int line, long position) {
        int offset = (int) Math.min(position, text.length());
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return new Problem.Range(line, 1, offset, end - offset);
    }
}
