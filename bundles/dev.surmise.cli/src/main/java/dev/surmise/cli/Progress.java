package dev.surmise.cli;

import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Report;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;

/** Shows that a run is alive: one line that changes on a terminal, and lines that get ever rarer in a log. */
final class Progress implements Listener, AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final Duration FIRST_PLAIN_LINE = Duration.ofSeconds(2);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    private final PrintWriter err;
    private final int columns;
    private final Line wording;
    private Duration next;
    private boolean drawn;
    private Optional<Latest> latest = Optional.empty();
    private final Timer ticker = new Timer("surmise-progress", true);

    private record Latest(Effort effort, int locations, int edges, long nanoTime) {}

    /** Words the progress of a run. */
    @FunctionalInterface
    interface Line {
        String of(Effort effort, int locations, int edges);
    }

    Progress(Environment environment) {
        this(environment, (effort, locations, edges) -> Report.progress(effort, 0, locations, edges));
    }

    Progress(Environment environment, Line wording) {
        this.wording = wording;
        err = environment.err();
        columns = environment.columns();
        next = columns > 0 ? Duration.ZERO : FIRST_PLAIN_LINE;
        // The learner says nothing while it waits for a slow system, but the time should still run.
        ticker.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        tick();
                    }
                },
                TICK.toMillis(),
                TICK.toMillis());
    }

    @Override
    public synchronized void working(Effort effort, int locations, int edges) {
        latest = Optional.of(new Latest(effort, locations, edges, System.nanoTime()));
        show(effort, locations, edges);
    }

    private synchronized void tick() {
        latest.ifPresent(it -> {
            Effort then = it.effort();
            Duration now = then.elapsed().plusNanos(System.nanoTime() - it.nanoTime());
            show(
                    new Effort(then.rounds(), then.generations(), then.tests(), then.inputs(), now),
                    it.locations(),
                    it.edges());
        });
    }

    private void show(Effort effort, int locations, int edges) {
        Duration now = effort.elapsed();
        if (now.compareTo(next) < 0) {
            return;
        }
        String line = wording.of(effort, locations, edges);

        if (columns > 0) {
            // A line that wraps could not be erased.
            err.print(ERASE_LINE + line.substring(0, Math.min(line.length(), columns - 1)));
            drawn = true;
            next = now.plus(REDRAW);
        } else {
            err.println(line);
            next = now.plus(now.compareTo(LONGEST_SILENCE) < 0 ? now : LONGEST_SILENCE);
        }
        err.flush();
    }

    @Override
    public synchronized void close() {
        ticker.cancel();
        latest = Optional.empty();
        if (drawn) {
            err.print(ERASE_LINE);
            err.flush();
        }
    }
}
