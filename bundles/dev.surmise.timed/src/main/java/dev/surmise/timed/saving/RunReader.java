package dev.surmise.timed.saving;

import dev.surmise.core.BadInputException;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.learning.SavedRun;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the object of a saved run. */
final class RunReader {
    private static final List<String> REQUIRED =
            List.of("version", "code", "walks", "horizon", "automaton", "lessons", "observations", "unverified");
    private static final int MOST_SHARED_STEPS = 100_000;

    private final JsonCursor json;

    /** Most steps recur, and a long run has millions. */
    private final Map<String, Scenario.Step> shared = new HashMap<>();

    private @Nullable TimedAutomaton automaton;
    private List<Scenario> lessons = List.of();
    private List<Scenario> observations = List.of();
    private List<Scenario> unverified = List.of();
    private String code = "";
    private int walks;
    private Time horizon = Time.ZERO;

    RunReader(JsonCursor json) {
        this.json = json;
    }

    RunFile.Content read() throws BadInputException {
        json.document(() -> json.object("a run", REQUIRED, this::member));
        return new RunFile.Content(
                new SavedRun(
                        Objects.requireNonNull(automaton), lessons, observations, unverified, walks, horizon, true),
                code);
    }

    private void member(String key) throws IOException, BadInputException {
        switch (key) {
            case "version" -> json.version(RunFile.VERSION);
            case "code" -> code = json.string("a checksum");
            case "walks" -> walks = (int) json.count("The number of walks", 9);
            case "horizon" -> horizon = time(json.string("a time"), "a time");
            case "automaton" -> automaton = TimedJson.read(json);
            case "lessons" -> lessons = tests();
            case "observations" -> observations = tests();
            case "unverified" -> unverified = tests();
            default -> json.skip();
        }
    }

    private List<Scenario> tests() throws IOException, BadInputException {
        return json.list("tests", () -> new Scenario("test", json.list("steps", this::nextStep)));
    }

    private Scenario.Step nextStep() throws IOException, BadInputException {
        String word = json.string("a step");
        Scenario.Step step = shared.get(word);
        if (step == null) {
            step = step(word);
            if (shared.size() < MOST_SHARED_STEPS) {
                shared.put(word, step);
            }
        }
        return step;
    }

    private Scenario.Step step(String word) throws BadInputException {
        if (word.endsWith("?") || word.endsWith("!")) {
            String name = word.substring(0, word.length() - 1);
            return word.endsWith("?") ? new Scenario.Input(name) : new Scenario.Output(name);
        }
        return new Scenario.Wait(time(word, "a time, an input or an output"));
    }

    private Time time(String word, String expected) throws BadInputException {
        return Time.parse(word).orElseThrow(() -> json.error("json.type", "Expected " + expected + "."));
    }
}
