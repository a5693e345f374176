package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import picocli.CommandLine.Option;

/** How a regex is applied to a string. */
final class ModeOption {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            converter = Values.MatchMode.class,
            description = "How the code uses the regex: matches, find or lookingAt. Default: matches.")
    private Mode mode = Mode.MATCHES;

    Mode mode() {
        return mode;
    }

    /** Compiles a regex, which a refusal calls by the given name. */
    Regex regex(String pattern, String name) throws Refusal {
        try {
            return Regex.of(pattern, mode);
        } catch (BadInputException e) {
            throw Refusal.of(name + ": " + e.getMessage());
        }
    }
}
