package dev.surmise.cli;

import dev.surmise.regex.Mode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that keeps an oracle's answers for the next run. */
final class AnswerFile {
    private static final int MOST_RESCUED = 100;

    @Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "Keep the oracle's answers in this file, and use those that it has.")
    private @Nullable Path name;

    /** Also refuses now a file that could not be written after the work. */
    void addTo(Examples examples, Environment environment) throws Refusal {
        if (name != null && WritableFile.of(name, environment).seen().isPresent()) {
            ExampleFile.readAnswers(TextFile.read(name, environment), examples);
        }
    }

    /** Keeps an answer at once, so that not even a kill loses it. */
    void keep(String text, boolean accepted, Environment environment) {
        try {
            add(Map.of(text, accepted), environment);
        } catch (Refusal ignored) {
            // The end of the run tries again, and tells the user.
        }
    }

    /** A few answers that cannot be saved are shown, since a person may have given them. */
    void save(Map<String, Boolean> given, Environment environment) throws Refusal {
        try {
            add(given, environment);
        } catch (Refusal e) {
            throw given.size() > MOST_RESCUED
                    ? e
                    : new Refusal(e.getMessage() + "\nThe answers were:\n"
                            + ExampleFile.lines(given).stripTrailing());
        }
    }

    /** Adds to the file as it is now, so that an edit made during the run is not lost. */
    private void add(Map<String, Boolean> given, Environment environment) throws Refusal {
        if (name == null) {
            return;
        }
        WritableFile file = WritableFile.of(name, environment);
        TextFile old = file.seen().isPresent() ? TextFile.read(name, environment) : new TextFile(name, file.path(), "");
        Examples saved = new Examples(Mode.MATCHES);
        ExampleFile.readAnswers(old, saved);
        Map<String, Boolean> fresh = new LinkedHashMap<>(given);
        fresh.keySet().removeAll(saved.gathered().verdicts().keySet());
        file.write(
                old.text().isBlank()
                        ? ExampleFile.print(fresh)
                        : old.text() + (old.text().endsWith("\n") ? "" : "\n") + ExampleFile.lines(fresh));
    }
}
