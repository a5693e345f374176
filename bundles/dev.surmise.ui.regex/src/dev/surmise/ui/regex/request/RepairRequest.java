package dev.surmise.ui.regex.request;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.ui.Failures;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.text.edits.TextEdit;

/**
 * What the repair dialog starts with, and how its result gets into a file.
 *
 * @param judge the oracle that is chosen at first; nothing runs until the user presses Repair
 * @param examples strings and whether they are right
 */
public record RepairRequest(
        Regex regex, Judge judge, Map<String, Boolean> examples, List<Expectation> expectations, Rewrite rewrite) {
    /** Spells a pattern in the file's own syntax. */
    @FunctionalInterface
    public interface Rewrite {
        /**
         * A fresh edit that puts the pattern in place of the old one. It is asked for more than once, and is for the file
         * as it is then, which another program may have changed.
         *
         * @throws CoreException with a message for the user, if the file cannot take the pattern
         */
        TextEdit editTo(String pattern) throws CoreException;
    }

    public RepairRequest {
        examples = Collections.unmodifiableMap(new LinkedHashMap<>(examples));
        expectations = List.copyOf(expectations);
    }

    /** What a rewrite throws if the regex itself has changed. */
    public static CoreException outdated(String fileName) {
        return Failures.refusal(
                fileName + " has changed, and no longer has the regex as it was when the repair began.");
    }
}
