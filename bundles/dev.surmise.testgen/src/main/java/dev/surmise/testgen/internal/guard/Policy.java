package dev.surmise.testgen.internal.guard;

import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.worker.internal.project.Scratch;
import dev.surmise.worker.internal.protocol.Quotes;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the code under test may do. The written tests will run unguarded, in the user's project. So the code may change
 * its own temporary files, and nothing else, not even in its working folder or its home.
 */
public final class Policy {
    /** The name of a file in each folder of the sandbox, so that code that empties the folder is caught at it. */
    public static final String BAIT = "keep.txt";

    private static final int MOST_TEMPORARY_CHANGES = 20;

    private final Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    private final Path home = Path.of(System.getProperty("user.home"));
    private final Set<Thread> trusted;
    private final Strays strays;
    private int temporaryChanges;
    private volatile @Nullable Thread tidying;

    private Policy(Set<Thread> trusted, Strays strays) {
        this.trusted = trusted;
        this.strays = strays;
    }

    /** Guards all threads but those of Surmise that run now. */
    public static Policy enforce(Strays strays) {
        Set<Thread> running = new HashSet<>(Thread.getAllStackTraces().keySet());
        running.removeIf(thread -> thread.getName().equals("Finalizer"));
        Policy policy = new Policy(running, strays);
        Gate.keep((deed, operand) -> policy.judge(Deed.valueOf(deed), operand));
        return policy;
    }

    /** Between two tests, empties the temporary folder once a few files have come together. */
    public void tidy() {
        if (temporaryChanges > MOST_TEMPORARY_CHANGES) {
            temporaryChanges = 0;
            tidying = Thread.currentThread();
            try (Stream<Path> entries = Files.list(temporary)) {
                for (Path entry : entries.filter(it -> !it.endsWith(BAIT)).toList()) {
                    Scratch.delete(entry);
                }
            } catch (IOException | UncheckedIOException ignored) {
                // What stays goes with the scratch folder.
            } finally {
                tidying = null;
            }
        }
    }

    private void judge(Deed deed, @Nullable Object operand) {
        Thread thread = Thread.currentThread();
        if (trusted.contains(thread) || thread.equals(tidying)) {
            return;
        }
        switch (deed) {
            case WRITE, DELETE, MOVE, PREPARE -> judgeFile(deed, operand);
            case THREAD -> strays.starting((Thread) Objects.requireNonNull(operand));
            case POOL -> strays.growing((ThreadPoolExecutor) Objects.requireNonNull(operand));
            case EXIT -> throw Meter.abort(Abort.Kind.EXIT, "It ends the JVM with status " + operand + ".");
            case KILL, REQUEST, PREFER -> throw forbid(deed.words);
            default -> throw forbid(deed.words + " " + name(operand));
        }
    }

    private void judgeFile(Deed deed, @Nullable Object file) {
        if (file == null) {
            return;
        }
        String name = file instanceof File plain ? plain.getPath() : file.toString();
        Path path;
        try {
            path = Path.of(name).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            if (name.indexOf('\0') >= 0) {
                // No system takes it, and the JDK refuses it in its own way.
                return;
            }
            throw forbid(deed.words + " " + Quotes.of(name));
        }
        if (!path.startsWith(temporary) || path.endsWith(BAIT) || (path.equals(temporary) && deed != Deed.PREPARE)) {
            // The scratch folder's name differs in each run.
            String shown = name.replace(home.toString(), "~")
                    .replace(temporary.toString(), "$TMPDIR")
                    .replace(Path.of("").toAbsolutePath().toString(), ".")
                    .replace(String.valueOf(home.getParent()), "..");
            throw forbid(deed.words + " " + Quotes.of(shown));
        }
        temporaryChanges++;
    }

    private static String name(@Nullable Object operand) {
        if (operand instanceof InetAddress address) {
            return address.getHostAddress();
        }
        return Quotes.of(operand instanceof String[] command ? String.join(" ", command) : String.valueOf(operand));
    }

    private static Abort forbid(String deed) {
        return Meter.abort(Abort.Kind.FORBIDDEN, "It tries to " + deed + ".");
    }
}
