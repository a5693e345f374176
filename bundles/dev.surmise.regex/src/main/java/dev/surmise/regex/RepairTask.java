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
 * @param hints words that may be part of right strings, such as the constants of the oracle's class
 */
public record RepairTask(Optional<String> pattern, Mode mode, Map<String, Boolean> examples, List<String> hints) {
    public RepairTask {
        examples = Collections.unmodifiableMap(new LinkedHashMap<>(examples));
        hints = List.copyOf(hints);
    }
}
