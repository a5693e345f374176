package dev.surmise.traces.reading;

import java.util.Optional;

/**
 * What the user says about a file of traces. What is empty is guessed. A column is given by its heading, or by its
 * number from 1.
 *
 * @param traceColumn tells traces apart; with {@link #NONE} the file is one trace
 * @param eventColumn one column, or several with commas between them, whose cells are joined
 * @param labelColumn tells good traces from bad ones; with {@link #NONE} all are good
 * @param goodLabel the label of good traces, which makes every other label bad
 * @param start the event or marker that begins a new trace
 * @param regex finds the group {@code event} in a line of text, and perhaps {@code trace} and {@code label}
 */
public record ReadingOptions(
        Optional<TraceFormat> format,
        Optional<String> traceColumn,
        Optional<String> eventColumn,
        Optional<String> labelColumn,
        Optional<String> goodLabel,
        Optional<String> start,
        Optional<String> regex) {
    /** In place of a column: there is none, so none is guessed. */
    public static final String NONE = "none";

    public static final ReadingOptions GUESSED = new ReadingOptions(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** Whether they only make sense for a table. */
    public boolean namesColumns() {
        return eventColumn.isPresent()
                || !traceColumn.orElse(NONE).equals(NONE)
                || !labelColumn.orElse(NONE).equals(NONE);
    }
}
