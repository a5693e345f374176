package dev.surmise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.surmise.regex.Oracle;
import dev.surmise.regex.Strings;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/** The user as an oracle. The end of standard input cancels the run. */
final class Person implements Oracle {
    private static final long TICK_MILLIS = 50;

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final Environment environment;

    Person(Environment environment) {
        this.environment = environment;
    }

    @Override
    public boolean accepts(String text) {
        while (true) {
            environment.err().print("Accept " + Strings.quote(text) + "? [y/n] ");
            environment.err().flush();
            String answer = readLine().map(String::strip).orElseThrow(this::stop);
            if (answer.matches("(?i)y|yes|n|no")) {
                return answer.matches("(?i)y|yes");
            }
            environment.err().println("Answer y or n. Ctrl+C stops, and keeps the best regex so far.");
        }
    }

    @Override
    public boolean isPerson() {
        return true;
    }

    private CancellationException stop() {
        environment.err().println();
        return new CancellationException();
    }

    /** On a thread of its own, because nothing can wake a thread that reads a terminal. */
    private Optional<String> readLine() {
        FutureTask<Optional<String>> line = new FutureTask<>(() -> Optional.ofNullable(in.readLine()));
        Thread reader = new Thread(line, "Surmise answer reader");
        reader.setDaemon(true);
        reader.start();
        while (!environment.cancellation().requested()) {
            try {
                return line.get(TICK_MILLIS, MILLISECONDS);
            } catch (TimeoutException ignored) {
                // The person is still thinking.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            } catch (ExecutionException unreadable) {
                break;
            }
        }
        return Optional.empty();
    }
}
