package dev.surmise.timed.saving;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.learning.SavedRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A saved run as JSON, with a test on each line. docs/resuming.md describes it. */
public final class RunFile {
    /** The largest file that a front end should hand over. */
    public static final int MOST_MEGABYTES = 200;

    private static final String FORMAT = "surmise-run";
    private static final int VERSION = 1;
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .disableHtmlEscaping()
            .create();

    private RunFile() {}

    /** Writes a run, with the {@link CodeStamp} of the code that it has tested. */
    public static String write(SavedRun run, String code) {
        return "{\n\"format\": \"" + FORMAT + "\",\n\"version\": " + VERSION
                + ",\n\"code\": " + GSON.toJson(run.sameCode() ? code : "")
                + ",\n\"walks\": " + run.walks() + ",\n\"horizon\": "
                + GSON.toJson(run.horizon().toString())
                + ",\n\"automaton\": " + TimedJson.write(run.best()).strip()
                + ",\n\"lessons\": " + json(run.lessons())
                + ",\n\"observations\": " + json(run.observations())
                + ",\n\"unverified\": " + json(run.unverified())
                + "\n}\n";
    }

    /** A run as it was read, and the stamp of the code that it has tested. */
    public record Content(SavedRun run, String code) {
        public SavedRun forCode(String stamp) {
            return stamp.equals(code) ? run : run.forChangedCode();
        }
    }

    public static Content read(String text) throws BadInputException {
        // Looked for in the text, so that a file that is cut off is told from one of another kind.
        if (!text.substring(0, Math.min(text.length(), 200)).contains("\"" + FORMAT + "\"")) {
            throw new BadInputException("run.other-file", "This is not a saved run of Surmise.");
        }
        JsonObject file;
        try {
            file = GSON.fromJson(text, JsonObject.class);
        } catch (JsonParseException e) {
            throw damaged("It is cut off, or is not valid JSON.");
        }
        int version = count(file, "version");
        if (version > VERSION) {
            throw new BadInputException(
                    "run.version",
                    "This run was saved in version " + version + " of the format, but this Surmise reads up to version "
                            + VERSION + ". Update Surmise.");
        }
        SavedRun run = new SavedRun(
                automaton(member(file, "automaton", JsonElement::isJsonObject)),
                tests(file, "lessons"),
                tests(file, "observations"),
                tests(file, "unverified"),
                count(file, "walks"),
                Time.parse(member(file, "horizon", JsonElement::isJsonPrimitive).getAsString())
                        .orElseThrow(() -> damaged("Its horizon is no time.")),
                true);
        return new Content(
                run, member(file, "code", JsonElement::isJsonPrimitive).getAsString());
    }

    private static String json(List<Scenario> tests) {
        return tests.isEmpty()
                ? "[]"
                : tests.stream()
                        .map(test -> GSON.toJson(
                                test.steps().stream().map(RunFile::word).toList()))
                        .collect(Collectors.joining(",\n  ", "[\n  ", "\n]"));
    }

    private static String word(Scenario.Step step) {
        if (step instanceof Scenario.Wait wait) {
            return wait.time().toString();
        }
        return step instanceof Scenario.Input input ? input.name() + "?" : ((Scenario.Output) step).name() + "!";
    }

    private static List<Scenario> tests(JsonObject file, String key) throws BadInputException {
        List<Scenario> tests = new ArrayList<>();
        for (JsonElement test : member(file, key, JsonElement::isJsonArray).getAsJsonArray()) {
            String place = "Test " + (tests.size() + 1) + " of \"" + key + "\"";
            if (!(test instanceof JsonArray words)) {
                throw damaged(place + " is not a list.");
            }
            List<Scenario.Step> steps = new ArrayList<>();
            for (JsonElement word : words) {
                steps.add(step(word.isJsonPrimitive() ? word.getAsString() : "", place));
            }
            tests.add(new Scenario("test", steps));
        }
        return tests;
    }

    private static Scenario.Step step(String word, String place) throws BadInputException {
        if (word.endsWith("?") || word.endsWith("!")) {
            String name = word.substring(0, word.length() - 1);
            return word.endsWith("?") ? new Scenario.Input(name) : new Scenario.Output(name);
        }
        return new Scenario.Wait(
                Time.parse(word).orElseThrow(() -> damaged(place + " has a step that is no time, input or output.")));
    }

    private static TimedAutomaton automaton(JsonElement json) throws BadInputException {
        try {
            return TimedJson.read(json.toString());
        } catch (BadInputException e) {
            throw damaged("Its automaton cannot be read. " + e.getMessage());
        }
    }

    private static int count(JsonObject file, String key) throws BadInputException {
        return member(file, key, value -> value.toString().matches("\\d{1,9}")).getAsInt();
    }

    private static JsonElement member(JsonObject file, String key, Predicate<JsonElement> fits)
            throws BadInputException {
        JsonElement value = file.get(key);
        if (value == null || !fits.test(value)) {
            throw damaged("Its \"" + key + "\" is missing or malformed.");
        }
        return value;
    }

    private static BadInputException damaged(String cause) {
        return new BadInputException("run.damaged", "This saved run is damaged. " + cause);
    }
}
