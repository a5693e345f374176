package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The generators of structured inputs. */
public final class Generators {
    private Generators() {}

    public static List<InputGenerator<?>> all(Subject subject, TestTask task) {
        return all(subject, task, note -> {});
    }

    /** The same, with a sentence for the user on each plug-in or grammar that fails, now or later. */
    public static List<InputGenerator<?>> all(Subject subject, TestTask task, Consumer<String> notes) {
        return List.of();
    }

    public static Optional<InputGenerator<String>> matching(String regex, int flags) {
        return Optional.empty();
    }
}
