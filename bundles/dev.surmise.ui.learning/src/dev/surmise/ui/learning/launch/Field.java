package dev.surmise.ui.learning.launch;

import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.Saving;
import dev.surmise.worker.Launch;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;

/** The settings of a launch configuration. Each is stored as it was typed; an empty one has its default. */
public enum Field {
    BLOCK("block", "&Block", "all of them"),
    FILE("file", "&Specification", ""),
    AUTOMATON("automaton", "&Automaton", "the only one"),
    SEED("seed", "S&eed", String.valueOf(Settings.defaults().seed())),
    TIME_LIMIT("timeLimit", "&Time limit", "none; such as 5min"),
    MOST_TESTS("maxTests", "Most test&s", "no limit"),
    MOST_INPUTS("maxInputs", "Most &inputs", "no limit"),
    HORIZON("horizon", "Hori&zon", "the longest wait for an output, named in the report; such as 2h"),
    ANSWER_TIMEOUT("answerTimeout", "Ans&wer timeout", Launch.DEFAULT_ANSWER_TIMEOUT.toSeconds() + "s"),
    SAVED_RUN("savedRun", "Save&d run", ""),
    LOG("log", "&Log", ""),
    WITH_SYSTEM("withSystem", "Then &test the specification's system", ""),
    RUN_COLUMN("runColumn", "R&un column", "found by its heading; or a number from 1"),
    TIME_COLUMN("timeColumn", "T&ime column", "found by its heading or content"),
    EVENT_COLUMN("eventColumn", "&Event column", "found by its heading or content"),
    DIRECTION_COLUMN("directionColumn", "&Direction column", "found by its heading or content"),
    TIME_UNIT("timeUnit", "Time u&nit", "the heading's or the command's; such as ms"),
    TIME_FORMAT("timeFormat", "Time &format", "the usual ones; such as dd/MM/yyyy HH:mm:ss"),
    LOG_TOLERANCE("logTolerance", "Log t&olerance", "a noisy log is refused; such as 5ms, or 0"),
    POPULATION("population", "&Population", String.valueOf(Tuning.DEFAULT.population())),
    GENERATIONS("generations", "&Generations without progress", String.valueOf(Tuning.DEFAULT.generations())),
    WALK_LENGTH("walkLength", "&Walk length", String.valueOf(Tuning.DEFAULT.walkLength())),
    FAIL_WEIGHT("failWeight", "Cost of a &failed trace", String.valueOf(Tuning.DEFAULT.failWeight())),
    STEP_WEIGHT("stepWeight", "Cost of an unexplained &input", String.valueOf(Tuning.DEFAULT.stepWeight())),
    OUTPUT_WEIGHT("outputWeight", "Cost of an unexplained &output", String.valueOf(Tuning.DEFAULT.outputWeight())),
    SIZE_WEIGHT("sizeWeight", "Cost of an &edge", String.valueOf(Tuning.DEFAULT.sizeWeight()));

    private final String key;
    private final String label;
    private final String hint;

    Field(String key, String label, String hint) {
        this.key = "dev.surmise." + key;
        this.label = label;
        this.hint = hint;
    }

    String label() {
        return label;
    }

    /** The extension of the workspace file that it names, if it names one. */
    Optional<String> extension() {
        return Optional.ofNullable(
                switch (this) {
                    case FILE -> SpecEditors.EXTENSION;
                    case SAVED_RUN -> Saving.EXTENSION;
                    case LOG -> "csv";
                    default -> null;
                });
    }

    /** Whether it is a check box, which stores "true" or nothing. */
    boolean isFlag() {
        return this == WITH_SYSTEM;
    }

    /** What an empty field means. */
    String hint() {
        return hint;
    }

    public String text(ILaunchConfiguration configuration) throws CoreException {
        return configuration.getAttribute(key, "");
    }

    void set(ILaunchConfigurationWorkingCopy configuration, String text) {
        configuration.setAttribute(key, text.isEmpty() ? null : text);
    }

    /** The value, unless the field is empty. The reader returns nothing for text that is no such value. */
    <T> Optional<T> read(ILaunchConfiguration configuration, String expected, Function<String, Optional<T>> reader)
            throws CoreException {
        String text = text(configuration).strip();
        Optional<T> value = text.isEmpty() ? Optional.empty() : reader.apply(text);
        if (!text.isEmpty() && value.isEmpty()) {
            throw Failures.refusal(label.replace("&", "") + " must be " + expected + ", but is '" + text + "'.");
        }
        return value;
    }
}
