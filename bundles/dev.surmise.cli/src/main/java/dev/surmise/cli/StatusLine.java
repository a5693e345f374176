package dev.surmise.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Function;

/** Shows that a run is alive: one line that changes on a terminal, and lines that get ever rarer in a log. */
final class StatusLine implements AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final Duration FIRST_PLAIN_LINE = Duration.ofSeconds(2);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    private final PrintWriter err;
    private final int columns;
    private Duration next;
    private boolean drawn;
    private Optional<Latest> latest = Optional.empty();
    private final Timer ticker = new Timer("surmise-progress", true);

    private record Latest(Duration elapsed, Function<Duration, String> wording, long nanoTime) {}

    StatusLine(Environment environment) {
        err = environment.err();
        columns = environment.columns();
        next = columns > 0 ? Duration.ZERO : FIRST_PLAIN_LINE;
        // An engine says nothing while it waits for a slow system, but the time should still run.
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

    /** The wording is given the time since the run began. */
    synchronized void show(Duration elapsed, Function<Duration, String> wording) {
        latest = Optional.of(new Latest(elapsed, wording, System.nanoTime()));
        draw(elapsed, wording);
    }

    private synchronized void tick() {
        latest.ifPresent(it -> draw(it.elapsed().plusNanos(System.nanoTime() - it.nanoTime()), it.wording()));
    }

    private void draw(Duration now, Function<Duration, String> wording) {
        if (now.compareTo(next) < 0) {
            return;
        }
        String line = wording.apply(now);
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
        clear();
    }

    /** Makes way for other output, until the next {@link #show}. */
    synchronized void clear() {
        latest = Optional.empty();
        if (drawn) {
            drawn = false;
            err.print(ERASE_LINE);
            err.flush();
        }
    }
}
