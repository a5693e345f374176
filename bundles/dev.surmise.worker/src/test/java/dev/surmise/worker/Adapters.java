package dev.surmise.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles adapters from source, and starts them in a real child JVM. */
final class Adapters {
    private static final String IMPORTS = "import dev.surmise.api.*; import java.time.*; import java.util.*;"
            + " import java.util.concurrent.*; import java.util.concurrent.locks.*; import java.util.function.*;"
            + " import static java.util.concurrent.TimeUnit.*; ";

    private Adapters() {}

    /** Starts a class {@code A} with these members. Their first line is line 1 of A.java. */
    static SystemUnderTest start(Path folder, String members) throws IOException, SystemFailure {
        return start(compile(folder, "public class A { " + members + " }"), "A");
    }

    /** Like {@link #start(Path, String)}, with the fields {@code out} and {@code time}. */
    static SystemUnderTest startWithOutputs(Path folder, String members) throws IOException, SystemFailure {
        return start(
                folder,
                "final Outputs out; final VirtualTime time; A(Outputs o, VirtualTime t) { out = o; time = t; } "
                        + members);
    }

    static SystemUnderTest start(Launch launch, String className) throws SystemFailure {
        return Systems.start(new SystemSource.Adapter(className, Optional.empty()), launch);
    }

    static Launch compile(Path folder, String source, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), IMPORTS + source);
        String[] arguments = Stream.concat(
                        Stream.of(options), Stream.of("-proc:none", "-nowarn", "-encoding", "UTF-8", file.toString()))
                .toArray(String[]::new);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        return Launch.of(folder, List.of(folder), Cancellation.NEVER);
    }
}
