package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.guard.Frames;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.worker.internal.protocol.Quotes;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a test has brought the code down.
 *
 * @param sentence what happened, with its full stop
 * @param place a line of the user's code, or for a loop or a recursion a method. It is empty if unknown.
 */
public record Symptom(Finding.Kind kind, String sentence, String place) {
    /** Empty if it is no fault of the code. */
    static Optional<Symptom> of(Throwable thrown) {
        Throwable cause = unwrapped(thrown);
        if (cause instanceof Abort abort) {
            Finding.Kind kind = switch (abort.kind()) {
                case STEPS, BUSY, BLOCKED -> Finding.Kind.ENDLESS_LOOP;
                case MEMORY -> Finding.Kind.OUT_OF_MEMORY;
                case EXIT -> Finding.Kind.EXIT;
                case FORBIDDEN -> Finding.Kind.FORBIDDEN;
                case COSTLY -> null;
            };
            return Optional.ofNullable(kind)
                    .map(it -> new Symptom(it, String.valueOf(abort.getMessage()), line(abort)));
        } else if (cause instanceof StackOverflowError) {
            return Optional.of(new Symptom(Finding.Kind.STACK_OVERFLOW, "It overflows the stack.", recursion(cause)));
        } else if (cause instanceof OutOfMemoryError) {
            return Optional.of(new Symptom(Finding.Kind.OUT_OF_MEMORY, "It runs out of memory.", line(cause)));
        }
        return Optional.empty();
    }

    /** A sentence on why a class cannot be loaded or initialised. */
    public static String explain(Throwable thrown) {
        Throwable cause = unwrapped(thrown);
        if (cause.getCause() instanceof ClassNotFoundException missing) {
            return "It needs the class " + missing.getMessage() + ", which is not on the class path.";
        }
        return of(cause)
                .orElseGet(() -> new Symptom(
                        Finding.Kind.EXIT,
                        "It throws " + Quotes.printable(cause.toString()).replaceAll("\\.$", "") + ".",
                        line(cause)))
                .description();
    }

    private static Throwable unwrapped(Throwable thrown) {
        return thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    /** Two symptoms with the same key are one finding. */
    String key() {
        return kind + " " + place;
    }

    Symptom at(String other) {
        return new Symptom(kind, sentence, other);
    }

    Finding finding(TestCase test) {
        Operation last = test.last().operation();
        return new Finding(kind, description(), last.sourceName(), last.spelling());
    }

    private String description() {
        return place.isEmpty() ? sentence : sentence.substring(0, sentence.length() - 1) + ", in " + place + ".";
    }

    private static String line(Throwable thrown) {
        return Frames.ofUser(thrown.getStackTrace()).stream()
                .findFirst()
                .map(Frames::line)
                .orElse("");
    }

    /** The stack ends anywhere in the cycle, so its first method by name stands for it. */
    private static String recursion(Throwable overflow) {
        Map<String, Long> counts = Frames.ofUser(overflow.getStackTrace()).stream()
                .collect(Collectors.groupingBy(Frames::method, Collectors.counting()));
        long most = counts.values().stream().max(Long::compare).orElse(0L);
        return counts.entrySet().stream()
                .filter(entry -> entry.getValue() * 4 > most)
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .orElse("");
    }
}
