package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C and SIGTERM into a cancellation, and holds the JVM until the command has saved its result. */
final class Interruption implements Cancellation {
    private static final int GRACE_SECONDS = 5;

    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private final Thread hook = new Thread(this::interrupt, "Surmise interruption");
    private volatile boolean requested;

    private Interruption() {}

    static Interruption install() {
        Interruption interruption = new Interruption();
        Runtime.getRuntime().addShutdownHook(interruption.hook);
        return interruption;
    }

    @Override
    public boolean requested() {
        return requested;
    }

    void exit(int code) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            System.exit(code);
        } catch (IllegalStateException interrupted) {
            exitCode.complete(code);
        }
    }

    private void interrupt() {
        requested = true;
        int code = exitCode.completeOnTimeout(ExitCode.UNCONFIRMED, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        // Once a signal has begun the shutdown, only this can still choose the exit code.
        Runtime.getRuntime().halt(code);
    }
}
