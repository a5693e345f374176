package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.internal.subject.Subject;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's generator. Where it throws, does not end or gives what no test can spell, an empty value stands in. */
final class PlugIn<T> implements InputGenerator<T> {
    private static final int MOST_FAILURES_IN_A_ROW = 20;

    private final InputGenerator<T> generator;
    private final Class<T> type;
    private final String name;
    private final Subject subject;
    private final Consumer<String> notes;
    private boolean reported;
    private int failures;

    PlugIn(InputGenerator<T> generator, Class<T> type, String name, Subject subject, Consumer<String> notes) {
        this.generator = generator;
        this.type = type;
        this.name = name;
        this.subject = subject;
        this.notes = notes;
    }

    @Override
    public Class<T> type() {
        return type;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public GeneratedInput<T> generate(InputContext context) {
        return attempt("generate", () -> generator.generate(context))
                .orElseGet(() -> new Input(Spellable.empty(type), generator::generate));
    }

    private Optional<GeneratedInput<T>> attempt(String method, Supplier<@Nullable GeneratedInput<T>> call) {
        if (failures >= MOST_FAILURES_IN_A_ROW) {
            return Optional.empty();
        }
        String fault;
        try {
            PlugIns.allowSteps(subject);
            GeneratedInput<T> input = call.get();
            T value = input == null ? null : input.value();
            Optional<String> flaw = Spellable.flaw(type, value);
            if (input != null && value != null && flaw.isEmpty()) {
                failures = 0;
                return Optional.of(new Input(Spellable.copy(type, value), input::mutate));
            }
            fault = "gave " + flaw.orElseThrow();
        } catch (Exception | Error e) {
            fault = PlugIns.describe(e);
        }
        failures++;
        if (!reported) {
            reported = true;
            notes.accept("The input generator " + generator.getClass().getName() + " failed: " + method + " " + fault
                    + ". The search went on without that value.");
        }
        return Optional.empty();
    }

    private final class Input implements GeneratedInput<T> {
        private final T value;
        private final Function<InputContext, GeneratedInput<T>> mutation;

        Input(T value, Function<InputContext, GeneratedInput<T>> mutation) {
            this.value = value;
            this.mutation = mutation;
        }

        @Override
        public T value() {
            return value;
        }

        @Override
        public GeneratedInput<T> mutate(InputContext context) {
            return attempt("mutate", () -> mutation.apply(context)).orElse(this);
        }
    }
}
