package dev.surmise.timed.saving;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.learning.SavedRun;
import java.util.List;
import java.util.stream.Collectors;

/** A saved run as JSON, with a test on each line. docs/resuming.md describes it. */
public final class RunFile {
    /** The largest file that a front end should hand over. */
    public static final int MOST_MEGABYTES = 200;

    private static final String FORMAT = "surmise-run";
    static final int VERSION = 1;
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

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
        if (!text.contains("\"" + FORMAT + "\"")) {
            throw new BadInputException("run.other-file", "This is not a saved run of Surmise.");
        }
        try {
            return new RunReader(new JsonCursor(text, MOST_MEGABYTES)).read();
        } catch (BadInputException e) {
            Problem cause = e.problems().get(0);
            throw cause.code().equals("json.version")
                    ? e
                    : new BadInputException(List.of(new Problem(
                            cause.severity(),
                            "run.damaged",
                            "This saved run is damaged. " + cause.message(),
                            cause.range())));
        }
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
}
