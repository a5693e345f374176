package dev.surmise.api;

/**
 * Makes structured arguments for generated tests. List an implementation in {@code
 * META-INF/services/dev.surmise.api.InputGenerator}, on the class path of the code under test.
 *
 * @param <T> what a test can spell out: a string, a boxed primitive, or an array of those or of primitives, of any depth
 */
public interface InputGenerator<T> {
    /** A string also serves as a reader, a stream or bytes. */
    Class<T> type();

    GeneratedInput<T> generate(InputContext context);

    /** What reports call it. */
    default String name() {
        return getClass().getSimpleName();
    }
}
