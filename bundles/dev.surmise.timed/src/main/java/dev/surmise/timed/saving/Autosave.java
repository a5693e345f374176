package dev.surmise.timed.saving;

import dev.surmise.core.AtomicFile;
import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Round;
import dev.surmise.timed.learning.SavedRun;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps a run's file up to date, so that a run that is killed loses only its last seconds. */
public final class Autosave {
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);

    /** A large run is saved less often, so that saving takes a twentieth of the time at most. */
    private static final int PAUSE_PER_EFFORT = 20;

    private final Path file;
    private final String code;
    private long due = System.nanoTime() + SHORTEST_PAUSE.toNanos();
    private Optional<IOException> failure = Optional.empty();

    public Autosave(Path file, String code) {
        this.file = file;
        this.code = code;
    }

    /** A listener that saves the run, and tells the other all else. */
    public Listener around(Listener other) {
        return new Listener() {
            @Override
            public void working(Effort effort, int locations, int edges) {
                other.working(effort, locations, edges);
            }

            @Override
            public void generationEnded(double bestCost, double meanCost) {
                other.generationEnded(bestCost, meanCost);
            }

            @Override
            public void roundEnded(Round round) {
                other.roundEnded(round);
            }

            @Override
            public void checkpoint(Supplier<SavedRun> state, boolean last) {
                offer(state, last);
            }
        };
    }

    /** Takes what {@link Listener#checkpoint} is given. A full disk does not stop the run. */
    public void offer(Supplier<SavedRun> run, boolean last) {
        long began = System.nanoTime();
        if (!last && began - due < 0) {
            return;
        }
        try {
            AtomicFile.write(file, RunFile.write(run.get(), code));
            failure = Optional.empty();
        } catch (IOException e) {
            failure = Optional.of(e);
        }
        long now = System.nanoTime();
        due = now + Math.max(SHORTEST_PAUSE.toNanos(), PAUSE_PER_EFFORT * (now - began));
    }

    /** Why the latest save failed, if it did. */
    public Optional<IOException> failure() {
        return failure;
    }
}
