package dev.surmise.junit;

import dev.surmise.junit.internal.EngineLoader;
import dev.surmise.junit.internal.SpecFiles;
import dev.surmise.junit.internal.TestClasspath;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/**
 * Runs a specification as Jupiter tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> followsItsSpec() {
 *     return Surmise.check("Breaker.surmise");
 * }
 * }</pre>
 */
public final class Surmise {
    private Surmise() {}

    /**
     * Checks each block of a specification, and gives a test for each edge, ignored input, scenario and example. The
     * system runs in a child JVM on the caller's class path, and has ended when this returns.
     *
     * @param spec its path from the working directory, or the end of its path if one file in there has it, or a resource
     */
    public static Stream<DynamicNode> check(String spec) {
        Class<?> caller = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .getCallerClass();
        return EngineLoader.check(SpecFiles.find(Path.of("").toAbsolutePath(), spec, caller), TestClasspath.of(caller))
                .stream();
    }
}
