package dev.surmise.traces.internal.reading;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Reads the words that call a trace good or bad. */
record Labels(Optional<String> goodLabel) {
    private static final Set<String> GOOD =
            Set.of("+ 1 1.0 true yes good ok pass passed success accept accepted positive valid normal".split(" "));
    private static final Set<String> BAD =
            Set.of("- 0 0.0 -1 false no bad error fail failed failure reject rejected negative invalid anomaly abnormal"
                    .split(" "));

    static boolean isUsual(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        return GOOD.contains(word) || BAD.contains(word);
    }

    boolean isGood(String cell) {
        return goodLabel.isPresent()
                ? goodLabel.get().equalsIgnoreCase(cell)
                : GOOD.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** An empty cell says nothing. */
    void apply(String cell, Optional<OpenTrace> trace, int line) throws BadInputException {
        if (!cell.isEmpty() && trace.isPresent()) {
            trace.get().label(read(cell, line), line);
        }
    }

    /** Whether it is good. */
    boolean read(String cell, int line) throws BadInputException {
        boolean good = isGood(cell);
        if (!good && goodLabel.isEmpty() && !isUsual(cell)) {
            throw Errors.at(
                    line,
                    "unknown-label",
                    "The label " + Printable.quote(cell)
                            + " is none of the usual ones, such as good and bad, + and -, or 1 and 0.");
        }
        return good;
    }
}
