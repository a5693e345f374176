package dev.surmise.testgen.internal.child;

import dev.surmise.testgen.internal.findings.Watch;
import dev.surmise.testgen.internal.isolation.Order;
import dev.surmise.testgen.internal.isolation.Sandbox;
import dev.surmise.testgen.internal.isolation.Status;
import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.worker.internal.process.ChildJvm;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The child JVM. A {@link Session} runs on a thread of its own, while the main one watches it and answers the parent. */
public final class ChildMain {
    /** Less than the 1 MB of a plain JVM, so that a test that passes here has room there, below JUnit's frames. */
    private static final long STACK = 640 << 10;

    private static final int TICKS_IN_AN_ANSWER = 10;

    private final Sandbox sandbox = Sandbox.around();
    private @Nullable Session session;

    private ChildMain() {}

    public static void main(String[] arguments) throws IOException {
        // Halting runs none of the shutdown hooks that tests have left.
        ChildJvm.serve(
                arguments, new ChildMain()::answer, () -> Runtime.getRuntime().halt(0));
    }

    private String answer(String request) {
        try {
            if (session == null) {
                session = start();
            }
            session.ask(
                    request.startsWith(Status.WRITE),
                    Duration.ofMillis(Long.parseLong(request.substring(request.indexOf(' ') + 1))));
            for (int i = 0; i < TICKS_IN_AN_ANSWER && !session.isOver(); i++) {
                LockSupport.parkNanos(Watch.TICK.toNanos());
                session.tick();
            }
            return Wire.encode(session.report());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Session start() throws IOException {
        Session started = new Session(Wire.decode(Files.readString(sandbox.order()), Order.class), sandbox);
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        // The code under test may throw it in a thread of its own.
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
        new Thread(null, started::run, "search", STACK).start();
        return started;
    }
}
