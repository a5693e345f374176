package dev.surmise.regex;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to repair.
 *
 * @param pattern empty to build one from the first accepted example
 * @param examples strings and whether they are right; they outrank the oracle
 * @param expectations what the code must get out of strings
 * @param hints words that may be part of right strings, such as the constants of the oracle's class
 */
public record RepairTask(
        Optional<String> pattern,
        Mode mode,
        Map<String, Boolean> examples,
        List<Expectation> expectations,
        List<String> hints) {
    public RepairTask {
        examples = Collections.unmodifiableMap(new LinkedHashMap<>(examples));
        expectations = List.copyOf(expectations);
        hints = List.copyOf(hints);
    }

    public RepairTask(Optional<String> pattern, Mode mode, Map<String, Boolean> examples, List<String> hints) {
        this(pattern, mode, examples, List.of(), hints);
    }
}
