package dev.surmise.worker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.surmise.core.Cancellation;
import dev.surmise.worker.Launch;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;

/** A process or connection that answers each line with a line. The asking thread blocks on the pipe itself, for speed. */
public final class Conversation {
    private static final int LONGEST_LINE = 1 << 20;
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(5);
    private static final Duration TIME_TO_EXIT_IN_HASTE = Duration.ofMillis(300);

    private final Counterpart counterpart;
    private final Pipe pipe;
    private final Cancellation cancellation;
    private final Watchdog watchdog;
    private final Tail chatter;
    private final Duration timeToExit;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final byte[] buffer = new byte[8192];
    private int position;
    private int filled;
    private boolean answeredOnce;

    /** What came of a request. */
    public sealed interface Answer {}

    /** A line, without the space around it. */
    public record Line(String text) implements Answer {}

    /** The start of a line that is too long to be meant. */
    public record Endless(String start) implements Answer {}

    /** No line came in time. */
    public record Silence() implements Answer {}

    /** The process has closed the pipe; without an exit code, it still runs. */
    public record Gone(OptionalInt exitCode, boolean answeredOnce) implements Answer {}

    public Conversation(Counterpart counterpart, Pipe pipe, Launch launch) {
        this.counterpart = counterpart;
        this.pipe = pipe;
        cancellation = launch.cancellation();
        // A system that may be slow to answer, as under a debugger, may also be slow to close.
        timeToExit =
                Collections.max(List.of(TIME_TO_EXIT, launch.answerTimeout().dividedBy(2)));
        chatter = Tail.of(pipe.chatter(), launch.echo());
        watchdog = Watchdog.start(counterpart, pipe, cancellation);
    }

    public Answer ask(String request, Duration patience) {
        checkCancelled();
        watchdog.expectAnswerWithin(patience);
        try {
            pipe.write((request + "\n").getBytes(UTF_8));
            return readLine();
        } catch (IOException closed) {
            checkCancelled();
            if (watchdog.timedOut()) {
                return new Silence();
            }
            boolean exited = counterpart.awaitExit(Duration.ofSeconds(1));
            checkCancelled();
            return new Gone(exited ? counterpart.exitCode() : OptionalInt.empty(), answeredOnce);
        } finally {
            watchdog.answered();
        }
    }

    /** Closes the process's input, gives it time to exit, and kills what is left. */
    public void end() {
        end(timeToExit);
    }

    /** Ends a process that has failed, and returns the last lines that it printed. */
    public List<String> abandon() {
        end(TIME_TO_EXIT_IN_HASTE);
        return chatter.lines();
    }

    private void end(Duration grace) {
        counterpart.remember();
        try {
            pipe.close();
        } catch (IOException ignored) {
            // The process has closed its end already.
        }
        Duration left = grace;
        do {
            left = left.minus(TIME_TO_EXIT_IN_HASTE);
        } while (!counterpart.awaitExit(TIME_TO_EXIT_IN_HASTE) && left.toMillis() > 0 && !cancelled());
        counterpart.kill();
    }

    private Answer readLine() throws IOException {
        line.reset();
        while (line.size() <= LONGEST_LINE) {
            if (position >= filled) {
                position = 0;
                filled = pipe.read(buffer);
                if (filled < 0) {
                    throw new EOFException();
                }
            }
            int start = position;
            while (position < filled && buffer[position] != '\n') {
                position++;
            }
            line.write(buffer, start, position - start);
            if (position++ < filled) {
                return finish(line.toString(UTF_8));
            }
        }
        return new Endless(line.toString(UTF_8));
    }

    private Line finish(String text) {
        if (!answeredOnce) {
            answeredOnce = true;
            counterpart.remember();
        }
        return new Line((text.startsWith("\uFEFF") ? text.substring(1) : text).strip());
    }

    private boolean cancelled() {
        return cancellation.requested()
                || counterpart.jvmExiting()
                || Thread.currentThread().isInterrupted();
    }

    private void checkCancelled() {
        if (cancelled()) {
            throw new CancellationException();
        }
    }
}
