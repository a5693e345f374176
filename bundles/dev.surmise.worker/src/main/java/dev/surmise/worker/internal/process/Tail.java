package dev.surmise.worker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;

/** Drains a stream, so that its writer never blocks, and keeps the end for messages. */
public final class Tail {
    private static final int KEPT_CHARACTERS = 2000;
    private static final int KEPT_LINES = 10;
    private static final long LAST_WORDS_MILLIS = 500;
    private static final String DEBUG_AGENT = "Listening for transport dt_socket";

    private final StringBuilder text = new StringBuilder();
    private final Thread reader;

    private Tail(InputStream stream, Consumer<String> echo) {
        reader = new Thread(() -> drain(stream, echo), "Surmise output reader");
        reader.setDaemon(true);
    }

    public static Tail of(InputStream stream, Consumer<String> echo) {
        Tail tail = new Tail(stream, echo);
        tail.reader.start();
        return tail;
    }

    /** The last lines of a process that has ended. */
    public List<String> lines() {
        try {
            reader.join(LAST_WORDS_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (text) {
            List<String> lines = text.toString()
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith(DEBUG_AGENT))
                    .toList();
            return lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size());
        }
    }

    private void drain(InputStream stream, Consumer<String> echo) {
        char[] buffer = new char[8192];
        try (Reader in = new InputStreamReader(stream, UTF_8)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                echo.accept(new String(buffer, 0, count));
                synchronized (text) {
                    text.append(buffer, 0, count).delete(0, Math.max(0, text.length() - KEPT_CHARACTERS));
                }
            }
        } catch (IOException ignored) {
            // The process was killed, so this is the end of its output.
        }
    }
}
