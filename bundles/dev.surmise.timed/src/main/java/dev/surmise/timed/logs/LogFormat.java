package dev.surmise.timed.logs;

import dev.surmise.core.time.Unit;
import java.util.Optional;

/**
 * What the user says about a log. What is left empty is found out from the file. A column is a heading, or a number
 * from 1.
 *
 * @param unit of times that are plain numbers
 * @param timePattern of timestamps, as {@link java.time.format.DateTimeFormatter} spells it
 */
public record LogFormat(
        Optional<String> runColumn,
        Optional<String> timeColumn,
        Optional<String> eventColumn,
        Optional<String> directionColumn,
        Optional<Unit> unit,
        Optional<String> timePattern) {
    public static final LogFormat GUESSED = new LogFormat(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
