package dev.surmise.traces.internal.reading;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.surmise.core.BadInputException;
import dev.surmise.core.table.Blanks;
import dev.surmise.core.table.Records;
import dev.surmise.core.table.Row;
import dev.surmise.core.table.Table;
import dev.surmise.traces.reading.TraceFormat;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** One JSON object a line. Its fields are the columns, and a nested one is named as in {@code request.id}. */
final class JsonGrid implements Grid {
    private static final int MOST_COLUMNS = 1000;
    private static final int DEEPEST = 255;

    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final Table first;

    JsonGrid(Head head) throws BadInputException {
        List<Row> rows = new ArrayList<>();
        List<String> lines = head.allLines();
        for (int i = 0; i < lines.size(); i++) {
            String line = Blanks.strip(lines.get(i));
            if (!Head.isSkipped(line)) {
                rows.add(row(line, i + 1, true));
            }
        }
        first = Table.headed(Errors.row(1, List.copyOf(columns.keySet())), rows);
    }

    @Override
    public TraceFormat format() {
        return TraceFormat.JSONL;
    }

    @Override
    public Table first() {
        return first;
    }

    @Override
    public String heading(int column) {
        return List.copyOf(columns.keySet()).get(column);
    }

    @Override
    public void forEach(Input input, Records.Sink sink) throws BadInputException {
        for (String line = input.next(); line != null; line = input.next()) {
            if (!Head.isSkipped(line)) {
                sink.accept(row(line, input.line(), false));
            }
        }
    }

    private Row row(String line, int number, boolean addsColumns) throws BadInputException {
        List<String> cells = new ArrayList<>(columns.size());
        try (JsonReader json = new JsonReader(new StringReader(line))) {
            json.setStrictness(Strictness.STRICT);
            json.setNestingLimit(DEEPEST);
            readObject(json, "", cells, addsColumns);
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new EOFException();
            }
            return Errors.row(number, cells);
        } catch (IOException | IllegalStateException e) {
            if (String.valueOf(e.getMessage()).startsWith("Nesting limit")) {
                throw Errors.at(
                        number, "too-deep", "This line is nested deeper than the limit of " + DEEPEST + " levels.");
            }
            throw Errors.at(
                    number,
                    "bad-json",
                    "This line is not one whole JSON object. JSON Lines has an object on each line, with no commas"
                            + " or brackets around them.");
        }
    }

    private void readObject(JsonReader json, String prefix, List<String> cells, boolean addsColumns)
            throws IOException {
        json.beginObject();
        while (json.hasNext()) {
            String name = prefix.concat(json.nextName());
            switch (json.peek()) {
                case BEGIN_OBJECT -> readObject(json, name + ".", cells, addsColumns);
                case BEGIN_ARRAY -> put(name, readArray(json), cells, addsColumns);
                case STRING, NUMBER -> put(name, Blanks.strip(json.nextString()), cells, addsColumns);
                case BOOLEAN -> put(name, String.valueOf(json.nextBoolean()), cells, addsColumns);
                default -> json.skipValue();
            }
        }
        json.endObject();
    }

    /** Each element and then a tab, which no other cell ends in. Empty unless all are strings or numbers. */
    private static String readArray(JsonReader json) throws IOException {
        StringJoiner elements = new StringJoiner("\t", "", "\t");
        boolean plain = true;
        json.beginArray();
        while (json.hasNext()) {
            if (json.peek() == JsonToken.STRING || json.peek() == JsonToken.NUMBER) {
                elements.add(Blanks.strip(json.nextString()).replace('\t', ' '));
            } else {
                plain = false;
                json.skipValue();
            }
        }
        json.endArray();
        return plain ? elements.toString() : "";
    }

    static boolean isArray(String cell) {
        return cell.endsWith("\t");
    }

    static List<String> elements(String array) {
        return Stream.of(array.split("\t"))
                .filter(element -> !element.isEmpty())
                .toList();
    }

    private void put(String name, String value, List<String> cells, boolean addsColumns) {
        Integer column = columns.get(name);
        if (column == null && ((addsColumns && columns.size() < MOST_COLUMNS) || LateLabels.isHeading(name))) {
            column = columns.size();
            columns.put(name, column);
        }
        if (column != null) {
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, value);
        }
    }
}
