package dev.surmise.testgen.internal.writing;

import dev.surmise.testgen.internal.coverage.Goals;
import dev.surmise.testgen.internal.runtime.Abort;
import java.util.Optional;
import java.util.Set;

/**
 * The exception that a test expects.
 *
 * @param message if it is the code's own, since those of the JDK and the JVM change between versions
 */
public record Ending(Class<?> type, Optional<String> message) {
    private static final Set<Class<?>> FROM_THE_JVM = Set.of(
            NullPointerException.class,
            ArrayIndexOutOfBoundsException.class,
            ClassCastException.class,
            ArithmeticException.class,
            NegativeArraySizeException.class,
            ArrayStoreException.class,
            IllegalMonitorStateException.class);

    static Ending of(Throwable thrown, Goals goals) {
        try {
            StackTraceElement[] frames = thrown.getStackTrace();
            boolean own = frames.length > 0
                    && frames[0].getModuleName() == null
                    && thrown.getCause() == null
                    && !FROM_THE_JVM.contains(thrown.getClass());
            return new Ending(
                    thrown.getClass(),
                    Optional.ofNullable(thrown.getMessage())
                            .filter(text -> !text.isEmpty()
                                    && Expectation.isTellable(text)
                                    && (own || goals.strings().contains(text))));
        } catch (RuntimeException | Abort | StackOverflowError e) {
            // The code under test may make its messages only when they are asked for.
            return new Ending(thrown.getClass(), Optional.empty());
        }
    }
}
