package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds users' generators on the class path of the code under test. */
final class PlugIns {
    /** A class path that cannot be read fails each time that it is asked for the next. */
    private static final int MOST_FAILURES = 100;

    private static final long STEPS = 50 * Executor.STEPS;

    private PlugIns() {}

    static List<InputGenerator<?>> load(Subject subject, Consumer<String> notes) {
        List<InputGenerator<?>> found = new ArrayList<>();
        Iterator<?> providers =
                ServiceLoader.load(InputGenerator.class, subject.loader()).iterator();
        for (int failures = 0; failures < MOST_FAILURES; ) {
            String which = "An input generator";
            try {
                allowSteps(subject);
                if (!providers.hasNext()) {
                    break;
                }
                InputGenerator<?> generator = (InputGenerator<?>) providers.next();
                which = "The input generator " + generator.getClass().getName();
                guard(generator, subject, notes).ifPresent(found::add);
            } catch (ServiceConfigurationError e) {
                failures++;
                String reason = String.valueOf(e.getMessage()).replace(InputGenerator.class.getName() + ": ", "");
                notes.accept(which + " is not used: " + reason
                        + (e.getCause() == null ? "" : ", since it " + describe(e.getCause())) + ".");
            } catch (Exception | Error e) {
                failures++;
                notes.accept(which + " is not used: it " + describe(e) + ".");
            }
        }
        return found;
    }

    private static <T> Optional<InputGenerator<T>> guard(
            InputGenerator<T> generator, Subject subject, Consumer<String> notes) {
        Class<T> type = generator.type();
        String className = generator.getClass().getName();
        if (type == null || !Spellable.is(type)) {
            notes.accept(
                    "The input generator " + className + " is not used: its type is "
                            + (type == null ? "null" : type.getTypeName())
                            + ", and a test can only spell out strings, boxed primitives, and arrays of those or of primitives.");
            return Optional.empty();
        }
        return Optional.of(
                new PlugIn<>(generator, type, Objects.requireNonNullElse(generator.name(), className), subject, notes));
    }

    /** A plug-in may call the class under test. It counts its steps too, and the last test may have left it none. */
    static void allowSteps(Subject subject) {
        new Executor(subject.goals()).begin(STEPS);
    }

    /** What a plug-in did, to follow "it". */
    static String describe(Throwable thrown) {
        if (thrown instanceof Abort abort) {
            return abort.kind() == Abort.Kind.STEPS ? "did not end" : "was stopped (" + abort.getMessage() + ")";
        }
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return "threw " + thrown.getClass().getName()
                + (thrown.getMessage() == null ? "" : " (" + thrown.getMessage() + ")") + place;
    }
}
