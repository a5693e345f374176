package dev.surmise.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.surmise.worker.Json;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Strings with their verdicts, gathered from options and files. */
final class Examples {
    private static final String FORMAT = "# surmise answers ";
    private static final String VERSION = FORMAT + "1";

    private final Map<String, Boolean> verdicts = new LinkedHashMap<>();
    private final Map<String, String> places = new HashMap<>();

    /** The text of a file that {@link #read} reads back. */
    static String print(Map<String, Boolean> verdicts) {
        StringBuilder text = new StringBuilder(VERSION + "\n");
        verdicts.forEach((string, accepted) ->
                text.append(accepted ? "+ " : "- ").append(Json.quote(string)).append('\n'));
        return text.toString();
    }

    Map<String, Boolean> verdicts() {
        return Collections.unmodifiableMap(verdicts);
    }

    void add(String text, boolean accepted, String place) throws Refusal {
        Boolean earlier = verdicts.putIfAbsent(text, accepted);
        places.putIfAbsent(text, place);
        if (earlier != null && earlier != accepted) {
            throw Refusal.of("The examples contradict each other: " + Json.quote(text) + " is " + verdict(earlier)
                    + " by " + places.get(text) + " and " + verdict(accepted) + " by " + place + ".");
        }
    }

    void read(TextFile file) throws Refusal {
        List<String> lines = file.text().replaceFirst("^\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            String place = file.name() + ":" + (i + 1);
            if (line.startsWith(FORMAT) && !line.strip().equals(VERSION)) {
                throw refusal(place, "These answers are in a format that this version of Surmise does not know.");
            }
            if (!line.isBlank() && !line.startsWith("#")) {
                add(string(line, place), line.startsWith("+"), place);
            }
        }
    }

    private static String string(String line, String place) throws Refusal {
        if (!line.matches("(?s)[+-]([ \t].*)?")) {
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
        return new Refusal(place + ": error: " + message);
    }

    private static String verdict(boolean accepted) {
        return accepted ? "accepted" : "rejected";
    }

    /** Loaded only for a file that needs it. Any stricter, and it would refuse half a surrogate pair. */
    private static final class Strict {
        static final Gson GSON =
                new GsonBuilder().setStrictness(Strictness.LEGACY_STRICT).create();
    }
}
