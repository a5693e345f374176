package dev.surmise.core.json;

import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem.Range;
import dev.surmise.core.text.TextFiles;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads strict JSON piece by piece. Unlike a parsed tree, it knows the line and column of what it refuses. */
public final class JsonCursor {

    private static final int MAX_DIGITS = 30;
    private static final int MAX_NESTING = 64;

    // Gson tells its place only in words.
    private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+) path ");

    private final JsonReader reader;
    private final int[] lineStarts;

    /** Reads one value. */
    public interface Element<T> {
        T read() throws IOException, BadInputException;
    }

    /** Reads the value of a key. */
    public interface Member {
        void read(String key) throws IOException, BadInputException;
    }

    public JsonCursor(String text) throws BadInputException {
        this(text, TextFiles.MOST_MEGABYTES);
    }

    public JsonCursor(String text, int mostMillions) throws BadInputException {
        if (text.length() > mostMillions * 1_000_000) {
            throw new BadInputException(
                    "json.too-large", "The JSON is longer than the limit of " + mostMillions + " million characters.");
        }
        reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(MAX_NESTING);
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
        if (text.startsWith("\uFEFF")) {
            lineStarts[0]++;
        }
    }

    /** Reads the whole text, which must be one value. */
    public <T> T document(Element<T> value) throws BadInputException {
        try {
            T result = value.read();
            expect(JsonToken.END_DOCUMENT, "nothing more");
            return result;
        } catch (EOFException e) {
            throw error("json.syntax", "The JSON ends too early.");
        } catch (IOException e) {
            String cause = PLACE.split(String.valueOf(e.getMessage()), 2)[0];
            throw cause.startsWith("Nesting limit")
                    ? error("json.too-large", "The JSON is nested deeper than the limit of " + MAX_NESTING + " levels.")
                    : error("json.syntax", "This is not valid JSON. " + explain(cause));
        }
    }

    /** Reads an object that must have the required keys, and returns the place of its opening brace. */
    public Range object(String what, List<String> required, Member member) throws IOException, BadInputException {
        expect(JsonToken.BEGIN_OBJECT, what + " in { }");
        Range start = place();
        Set<String> keys = new HashSet<>();
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            if (!keys.add(key)) {
                throw error("json.duplicate-key", "The key \"" + key + "\" appears twice.");
            }
            member.read(key);
        }
        reader.endObject();
        for (String key : required) {
            if (!keys.contains(key)) {
                throw new BadInputException(
                        "json.missing-key", "Expected the key \"" + key + "\" in " + what + ".", start);
            }
        }
        return start;
    }

    public <T> List<T> list(String what, Element<T> element) throws IOException, BadInputException {
        return tuple("a list of " + what, () -> {
            List<T> elements = new ArrayList<>();
            while (reader.hasNext()) {
                elements.add(element.read());
            }
            return elements;
        });
    }

    public <T> T tuple(String what, Element<T> content) throws IOException, BadInputException {
        expect(JsonToken.BEGIN_ARRAY, what);
        reader.beginArray();
        T result = content.read();
        expect(JsonToken.END_ARRAY, "the end of " + what);
        reader.endArray();
        return result;
    }

    public String string(String what) throws IOException, BadInputException {
        expect(JsonToken.STRING, what + " in quotes");
        return reader.nextString();
    }

    public BigDecimal number() throws IOException, BadInputException {
        expect(JsonToken.NUMBER, "a number");
        String tooLong = "A number may have at most " + MAX_DIGITS + " digits on each side of the point.";
        try {
            BigDecimal number = new BigDecimal(reader.nextString()).stripTrailingZeros();
            if (number.scale() > MAX_DIGITS || (long) number.precision() - number.scale() > MAX_DIGITS) {
                throw error("json.number", tooLong);
            }
            return number;
        } catch (NumberFormatException | ArithmeticException exponentOverflow) {
            throw error("json.number", tooLong);
        }
    }

    /** Reads the version of a format, which counts from 1. */
    public void version(int latest) throws IOException, BadInputException {
        BigDecimal version = number();
        boolean newer = version.compareTo(BigDecimal.valueOf(latest)) > 0;
        if (newer || version.signum() <= 0 || version.scale() > 0) {
            throw error(
                    "json.version",
                    "The file has format version " + version.toPlainString() + ", but this Surmise reads "
                            + (latest == 1 ? "version " : "versions 1 to ") + latest
                            + (newer ? ". Update Surmise." : "."));
        }
    }

    /** Reads a whole number from 0. */
    public long count(String what, int mostDigits) throws IOException, BadInputException {
        BigDecimal number = number();
        if (number.signum() < 0 || number.scale() > 0 || number.precision() - number.scale() > mostDigits) {
            throw error("json.number", what + " is a whole number from 0, of up to " + mostDigits + " digits.");
        }
        return number.longValueExact();
    }

    public void skip() throws IOException {
        reader.skipValue();
    }

    /** An error at the last character read. */
    public BadInputException error(String code, String message) {
        return new BadInputException(code, message, place());
    }

    private Range place() {
        Matcher place = PLACE.matcher(reader.toString());
        if (!place.find()) {
            throw new IllegalStateException("Gson did not tell its place: " + reader);
        }
        int line = Integer.parseInt(place.group(1));
        int column = Math.max(1, Integer.parseInt(place.group(2)) - 1);
        return new Range(line, column, lineStarts[line - 1] + column - 1, 1);
    }

    private void expect(JsonToken token, String what) throws IOException, BadInputException {
        JsonToken found = reader.peek();
        if (found != token) {
            throw error("json.type", "Expected " + what + ", but found " + describe(found) + ".");
        }
    }

    private static String describe(JsonToken token) {
        return switch (token) {
            case BEGIN_ARRAY -> "a list";
            case END_ARRAY -> "the end of the list";
            case BEGIN_OBJECT -> "an object";
            case NULL -> "null";
            default -> "a " + token.name().toLowerCase(Locale.ROOT);
        };
    }

    /** Gson's own words are meant for programmers where they name its strictness. */
    private static String explain(String cause) {
        if (cause.contains("Strictness")) {
            return "Look for a stray comma or character, a comment, or missing double quotes.";
        }
        return cause.startsWith("Unterminated array") || cause.startsWith("Unterminated object")
                ? "A comma or a closing bracket is missing before this."
                : cause + ".";
    }

    /** A text as a JSON string. */
    public static String quote(String text) {
        return new JsonPrimitive(text).toString();
    }
}
