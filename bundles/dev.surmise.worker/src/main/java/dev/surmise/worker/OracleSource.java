package dev.surmise.worker;

import java.time.Duration;

/** What knows which strings are right. Holding one runs nothing. */
public sealed interface OracleSource {
    /** A shell command that reads one JSON string a line, and answers {@code true} or {@code false}. */
    record Command(String line) implements OracleSource {}

    /** A method that takes a string, written {@code com.acme.Versions#isValid}. */
    record Method(String reference) implements OracleSource {}

    /** A Java expression in the string {@code s}. */
    record Expression(String text) implements OracleSource {}

    /**
     * A web service.
     *
     * @param template a URL in which <code>{}</code> stands for the string
     * @param pause the least time between two requests
     */
    record Url(String template, Duration pause) implements OracleSource {
        public static final Duration DEFAULT_PAUSE = Duration.ofMillis(100);
    }
}
