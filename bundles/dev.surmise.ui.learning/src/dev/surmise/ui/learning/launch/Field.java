package dev.surmise.ui.learning.launch;

import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Tuning;
import dev.surmise.ui.Failures;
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
    HORIZON("horizon", "Longest &wait for an output", "named in the report; such as 2h"),
    ANSWER_TIMEOUT("answerTimeout", "&Hang after", Launch.DEFAULT_ANSWER_TIMEOUT.toSeconds() + "s"),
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
