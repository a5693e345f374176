package dev.surmise.ui.regex.source;

import dev.surmise.ui.Failures;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;

/** The flags that code gives beside a regex, as the letters that switch them on inside it. */
public record Flags(String letters) {
    static final Flags NONE = new Flags("");

    private enum Flag {
        UNIX_LINES(Pattern.UNIX_LINES, "d"),
        CASE_INSENSITIVE(Pattern.CASE_INSENSITIVE, "i"),
        COMMENTS(Pattern.COMMENTS, "x"),
        MULTILINE(Pattern.MULTILINE, "m"),
        DOTALL(Pattern.DOTALL, "s"),
        UNICODE_CASE(Pattern.UNICODE_CASE, "u"),
        UNICODE_CHARACTER_CLASS(Pattern.UNICODE_CHARACTER_CLASS, "U"),
        LITERAL(Pattern.LITERAL, ""),
        CANON_EQ(Pattern.CANON_EQ, "");

        private final int bit;
        private final String letter;

        Flag(int bit, String letter) {
            this.bit = bit;
            this.letter = letter;
        }
    }

    static Flags ofBits(int bits) throws CoreException {
        return of(
                Stream.of(Flag.values()).filter(flag -> (bits & flag.bit) != 0).toList());
    }

    static Flags ofNames(List<String> names) throws CoreException {
        return of(Stream.of(Flag.values())
                .filter(flag -> names.contains(flag.name()))
                .toList());
    }

    private static Flags of(List<Flag> flags) throws CoreException {
        for (Flag flag : flags) {
            if (flag.letter.isEmpty()) {
                throw Failures.refusal("A regex with the flag " + flag + " cannot be repaired.");
            }
        }
        return new Flags(flags.stream().map(flag -> flag.letter).collect(Collectors.joining()));
    }

    public String prefix() {
        return letters.isEmpty() ? "" : "(?" + letters + ")";
    }

    /** The text that, with these flags beside it, means what the pattern means alone. */
    public String strip(String pattern) {
        return pattern.startsWith(prefix()) ? pattern.substring(prefix().length()) : "(?-" + letters + ")" + pattern;
    }
}
