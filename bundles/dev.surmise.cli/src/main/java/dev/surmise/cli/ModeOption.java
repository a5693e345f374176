package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a regex is applied to a string. */
final class ModeOption {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            converter = Values.MatchMode.class,
            description = "How the code uses the regex: matches, find or lookingAt. Default: matches.")
    private @Nullable Mode mode;

    Mode or(Mode otherwise) {
        return mode == null ? otherwise : mode;
    }

    /** Compiles a regex, which a refusal calls by the given name. */
    Regex regex(String pattern, String name) throws Refusal {
        return regex(pattern, or(Mode.MATCHES), name);
    }

    static Regex regex(String pattern, Mode mode, String name) throws Refusal {
        try {
            return Regex.of(pattern, mode);
        } catch (BadInputException e) {
            throw Refusal.of(name + ": " + e.getMessage());
        }
    }
}
