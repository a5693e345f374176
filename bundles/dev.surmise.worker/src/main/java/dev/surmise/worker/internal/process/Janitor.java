package dev.surmise.worker.internal.process;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A shell that cleans up after this JVM, even if that is killed outright. It waits for the end of its input, which the
 * operating system closes with the JVM. Not for Windows.
 */
public final class Janitor {
    private static final long PATIENCE_SECONDS = 1;

    private final Process shell;

    private Janitor(Process shell) {
        this.shell = shell;
    }

    /** The chore is a shell command, in which {@code $1} is the argument. */
    public static Janitor hire(String chore, String argument) throws IOException {
        String script = "trap '' HUP INT TERM; read -r _; " + chore;
        return new Janitor(
                new ProcessBuilder(ProcessTree.inOwnGroup(List.of("/bin/sh", "-c", script, "surmise", argument)))
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start());
    }

    /** Has the chore done now. */
    void finish() {
        try {
            shell.getOutputStream().close();
        } catch (IOException ignored) {
            // Somebody has killed the shell.
        }
        await();
    }

    /** The chore is not needed any more. */
    public void dismiss() {
        // Not Process.destroyForcibly, which also closes the input.
        shell.toHandle().destroyForcibly();
        await();
    }

    /** Not waitFor, which an interrupt would cut short. */
    private void await() {
        shell.onExit()
                .completeOnTimeout(shell, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
