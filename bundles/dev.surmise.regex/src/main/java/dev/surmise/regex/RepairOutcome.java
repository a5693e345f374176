package dev.surmise.regex;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The best regex of a repair, and what is known about it. It is never wrong on more of the answers than the original.
 *
 * @param answers the examples, and each string that the oracle was asked
 * @param overruled the examples that the oracle was seen to judge otherwise
 * @param cause why the repair ended early, or empty
 */
public record RepairOutcome(
        Regex result,
        Ending ending,
        long queries,
        Map<String, Boolean> answers,
        List<Expectation> expectations,
        List<String> overruled,
        Optional<Regex> original,
        String cause) {
    /** Why the repair ended. */
    public enum Ending {
        CONFIRMED,
        OUT_OF_BUDGET,
        CANCELLED,
        NO_REPAIR,
        ORACLE_FAILED
    }

    public RepairOutcome {
        answers = Collections.unmodifiableMap(new LinkedHashMap<>(answers));
        expectations = List.copyOf(expectations);
        overruled = List.copyOf(overruled);
    }

    /** The sentences for the user. */
    public String report() {
        return RepairReport.of(this);
    }
}
