package dev.surmise.worker.internal.virtual;

import dev.surmise.worker.SystemFailure.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The strands of one load of users' classes: one that calls the adapter, and as many for tasks as wait at once. */
final class Strands {
    private static final int MOST = 500;

    private final ClassLoader loader;
    private final List<Strand> forTasks = new ArrayList<>();
    private final Strand caller;

    Strands(ClassLoader loader) {
        this.loader = loader;
        caller = start("surmise-caller");
    }

    Strand caller() {
        return caller;
    }

    Strand idle() {
        for (Strand strand : forTasks) {
            if (!strand.busy()) {
                return strand;
            }
        }
        if (forTasks.size() == MOST) {
            throw Failures.report(Kind.ERROR, "has more than " + MOST + " tasks that wait at the same time.");
        }
        Strand strand = start("surmise-task-" + (forTasks.size() + 1));
        forTasks.add(strand);
        return strand;
    }

    void retire() {
        Stream.concat(Stream.of(caller), forTasks.stream())
                .filter(strand -> !strand.busy())
                .forEach(Strand::retire);
    }

    private Strand start(String name) {
        Strand strand = new Strand(name, loader);
        strand.start();
        return strand;
    }
}
