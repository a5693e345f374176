package dev.surmise.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.lang.Specifications;
import dev.surmise.regex.Example;
import dev.surmise.worker.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of {@code --examples} and {@code --answers}. docs/regex-oracles.md describes them. */
final class ExampleFile {
    private static final String FORMAT = "# surmise answers ";
    private static final String VERSION = FORMAT + "1";
    private static final Pattern EXPECTATION = Pattern.compile("(match|split|replace)\\b");
    private static final Pattern SIGN = Pattern.compile("[+-]([ \t]|\\z)");

    private ExampleFile() {}

    /** The text of a file that {@link #readAnswers} reads back. */
    static String print(Map<String, Boolean> verdicts) {
        return VERSION + "\n" + lines(verdicts);
    }

    static String lines(Map<String, Boolean> verdicts) {
        StringBuilder text = new StringBuilder();

        verdicts.forEach((string, accepted) ->
                text.append(accepted ? "+ " : "- ").append(Json.quote(string)).append('\n'));
        return text.toString();
    }

    /** Reads a file that may have expected results too. */
    static void readExamples(TextFile file, Examples examples) throws Refusal {
        file.parse(() -> read(file, true, examples));
    }

    /** Reads only verdicts, since a run rewrites the file with nothing else. */
    static void readAnswers(TextFile file, Examples examples) throws Refusal {
        file.parse(() -> read(file, false, examples));
    }

    /** The parts of {@code --split}, which are quoted as the strings of a file are. */
    static List<String> parts(String json) throws Refusal {
        Refusal refusal = Refusal.of(
                "The parts of --split are a JSON array of strings, such as [\"a\", \"b\"], and not: " + json);
        try {
            String[] parts = Strict.GSON.fromJson(json, String[].class);
            if (parts == null || Stream.of(parts).anyMatch(Objects::isNull)) {
                throw refusal;
            }
            return List.of(parts);
        } catch (JsonParseException e) {
            throw refusal;
        }
    }

    private static Example expectation(String line, String place) throws Refusal {
        try {
            return Specifications.parseExpectation(line);
        } catch (BadInputException e) {
            throw refusal(place, e.problems().get(0).message());
        }
    }

    private static Examples read(TextFile file, boolean withExpectations, Examples examples) throws Refusal {
        List<String> lines = file.text().replaceFirst("^\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            String place = file.name() + ":" + (i + 1);
            if (line.startsWith(FORMAT) && !line.strip().equals(VERSION)) {
                throw refusal(place, "These answers are in a format that this version of Surmise does not know.");
            }
            if (withExpectations && EXPECTATION.matcher(line).lookingAt()) {
                examples.add(expectation(line, place), place);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                examples.add(new Example.Verdict(string(line, place), line.startsWith("+")), place);
            }
        }
        return examples;
    }

    private static String string(String line, String place) throws Refusal {
        if (!SIGN.matcher(line).lookingAt()) {
            throw refusal(place, "Expected + or -, a space, and the string.");
        }
        String text = line.substring(Math.min(2, line.length()));
        if (!text.startsWith("\"")) {
            return text;
        }
        try {
            return Strict.GSON.fromJson(text, String.class);
        } catch (JsonParseException e) {
            throw refusal(place, "What starts with a quote must be one JSON string, such as " + Json.quote(text) + ".");
        }
    }

    private static Refusal refusal(String place, String message) {
        return new Refusal(place + ": error: " + Printable.abridged(message));
    }

    /** Loaded only for a file that needs it. Any stricter, and it would refuse half a surrogate pair. */
    private static final class Strict {
        static final Gson GSON =
                new GsonBuilder().setStrictness(Strictness.LEGACY_STRICT).create();
    }
}
