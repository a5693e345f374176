package dev.surmise.worker.internal.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process and all that it starts. None of them outlives {@link #kill} or this JVM's orderly exit, nor on Linux its death. */
public final class ProcessTree implements Counterpart {
    public static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    // An orphan is nobody's descendant, but it stays in its process group. Only Linux has this program.
    private static final Path SETSID = Path.of("/usr/bin/setsid");
    private static final boolean GROUPS = Files.isExecutable(SETSID);

    private final Process process;
    private final Optional<Janitor> janitor;
    private final Set<ProcessHandle> members = new LinkedHashSet<>();
    private final Thread exitHook = new Thread(this::killOnExit, "Surmise process killer");
    private volatile boolean jvmExiting;
    private boolean killed;

    private ProcessTree(Process process, Optional<Janitor> janitor) {
        this.process = process;
        this.janitor = janitor;
        members.add(process.toHandle());
    }

    /** For a process that ends by itself with this JVM, and is still needed while the shutdown hooks run. */
    static ProcessTree startLasting(ProcessBuilder builder) throws IOException {
        Process process = builder.command(inOwnGroup(builder.command())).start();
        try {
            return new ProcessTree(
                    process,
                    GROUPS
                            ? Optional.of(Janitor.hire("kill -s KILL -- -$1", Long.toString(process.pid())))
                            : Optional.empty());
        } catch (IOException e) {
            process.destroyForcibly();
            throw e;
        }
    }

    static List<String> inOwnGroup(List<String> command) {
        return GROUPS
                ? Stream.concat(Stream.of(SETSID.toString()), command.stream()).toList()
                : command;
    }

    public static ProcessTree start(ProcessBuilder builder) throws IOException {
        ProcessTree tree = startLasting(builder);
        try {
            Runtime.getRuntime().addShutdownHook(tree.exitHook);
        } catch (IllegalStateException alreadyExiting) {
            tree.killOnExit();
            throw new CancellationException();
        }
        return tree;
    }

    public Process process() {
        return process;
    }

    @Override
    public OptionalInt exitCode() {
        return OptionalInt.of(process.exitValue());
    }

    @Override
    public boolean jvmExiting() {
        return jvmExiting;
    }

    /** Notes today's descendants, which could not be found once their parent has gone. */
    @Override
    public synchronized void remember() {
        process.descendants().forEach(members::add);
    }

    @Override
    public boolean awaitExit(Duration time) {
        try {
            return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return !process.isAlive();
        }
    }

    @Override
    public synchronized void kill() {
        if (killed) {
            return;
        }
        killed = true;
        remember();
        members.forEach(ProcessHandle::destroyForcibly);
        janitor.ifPresent(Janitor::finish);
        awaitExit(Duration.ofSeconds(1));
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException alreadyExiting) {
            jvmExiting = true;
        }
    }

    private void killOnExit() {
        jvmExiting = true;
        kill();
    }
}
