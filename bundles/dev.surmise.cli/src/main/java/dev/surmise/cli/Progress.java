package dev.surmise.cli;

import dev.surmise.timed.learning.Effort;
import dev.surmise.timed.learning.Listener;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Shows that a run is alive: one line that changes on a terminal, and lines that get ever rarer in a log. */
final class Progress implements Listener, AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final Duration FIRST_PLAIN_LINE = Duration.ofSeconds(2);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    private final PrintWriter err;
    private final int columns;
    private Duration next;
    private boolean drawn;

    Progress(Environment environment) {
        err = environment.err();
        columns = environment.columns();
        next = columns > 0 ? Duration.ZERO : FIRST_PLAIN_LINE;
    }

    @Override
    public void working(Effort effort, int locations, int edges) {
        Duration now = effort.elapsed();
        if (now.compareTo(next) < 0) {
            return;
        }
        String line = String.format(
                Locale.ROOT,
                "Round %d: %s, %s, %s, %d s",
                Math.max(1, effort.rounds()),
                count(locations, "location"),
                count(edges, "edge"),
                count(effort.tests(), "test"),
                now.toSeconds());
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
    public void close() {
        if (drawn) {
            err.print(ERASE_LINE);
            err.flush();
        }
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
