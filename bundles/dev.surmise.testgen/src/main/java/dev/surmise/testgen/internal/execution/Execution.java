package dev.surmise.testgen.internal.execution;

import dev.surmise.testgen.internal.model.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a test. {@link Probes} has its coverage until the next one runs.
 *
 * @param results of the steps that returned, null for a void one
 * @param thrower the call that threw: the next step, or one in its arguments
 * @param thrown an {@link Abort} even if the code under test has caught it
 */
public record Execution(List<@Nullable Object> results, Optional<Value.Call> thrower, Optional<Throwable> thrown) {
    /** Whether it ended in a way that no passing test can expect: an abort, a stack overflow or the like. */
    public boolean crashed() {
        return thrown.isPresent() && thrown.get() instanceof Error error && !(error instanceof AssertionError);
    }
}
