package dev.surmise.traces.internal.reading;

import dev.surmise.core.Problem;
import dev.surmise.core.table.Blanks;
import dev.surmise.core.table.Records;
import dev.surmise.core.table.Row;
import dev.surmise.traces.reading.Preview;
import dev.surmise.traces.reading.TraceFormat;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first lines of a file, from which all guesses are made. */
public final class Head {
    static final int PREVIEWED = 100;

    static final int MOST_ROWS = 5000;

    private final String text;
    private @Nullable Records records;

    Head(String text) {
        this.text = text;
    }

    /** With the empty ones, and as they are written. */
    List<String> allLines() {
        return text.lines().limit(MOST_ROWS).toList();
    }

    /** The first that are neither empty nor a comment, without their outer blanks. */
    List<String> lines(int limit) {
        List<String> lines = new ArrayList<>();
        for (Iterator<String> all = text.lines().iterator(); lines.size() < limit && all.hasNext(); ) {
            String line = Blanks.strip(all.next());
            if (!isSkipped(line)) {
                lines.add(line);
            }
        }
        return lines;
    }

    static boolean isSkipped(String line) {
        return line.isEmpty() || (line.charAt(0) == '#' && (line.length() == 1 || Blanks.is(line.charAt(1))));
    }

    Records records() {
        if (records == null) {
            records = Records.of(text);
        }
        return records;
    }

    List<Row> rows() {
        return records().first(MOST_ROWS);
    }

    /** Its lines as one column. */
    public Preview preview(TraceFormat format, String heading, Preview.Roles roles, Optional<Problem> problem) {
        return new Preview(
                format,
                List.of(heading),
                lines(PREVIEWED).stream().map(List::of).toList(),
                roles,
                problem);
    }
}
