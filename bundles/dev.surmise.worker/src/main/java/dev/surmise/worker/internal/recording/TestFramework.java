package dev.surmise.worker.internal.recording;

import java.util.List;

/** Runs tests on the user's own copy of JUnit. */
public interface TestFramework {
    /** How many tests ran, and the names of those that failed. */
    record Result(long count, List<String> failed) {}

    /** Runs the tests among the classes. */
    Result run(List<Class<?>> classes);
}
