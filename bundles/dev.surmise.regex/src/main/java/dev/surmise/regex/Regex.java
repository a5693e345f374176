package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.internal.syntax.Acceptor;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern of {@code java.util.regex}, with its flags inline, and how it is used. */
public record Regex(String pattern, Mode mode) {
    /** Far above what people write by hand; the time to repair grows with the square of the length. */
    public static final int MAX_LENGTH = 2000;

    private static final int MAX_BRACKETS = 200;

    public static Regex of(String pattern, Mode mode) throws BadInputException {
        if (pattern.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "regex-too-long",
                    "A regex may have " + MAX_LENGTH + " characters, and this one has " + pattern.length() + ".");
        }
        if (pattern.chars().filter(c -> c == '(' || c == '[').count() > MAX_BRACKETS) {
            throw new BadInputException("regex-too-long", "A regex may have " + MAX_BRACKETS + " opening brackets.");
        }
        try {
            return new Regex(Pattern.compile(pattern).pattern(), mode);
        } catch (PatternSyntaxException e) {
            String place = e.getIndex() < 0 ? "" : " at character " + Math.min(pattern.length(), e.getIndex() + 1);
            throw new BadInputException(
                    "regex-syntax", "There is an error" + place + " of the regex: " + e.getDescription() + ".");
        }
    }

    /** A string on which the pattern backtracks without end counts as rejected. */
    public boolean accepts(String text) {
        return Acceptor.ofValid(pattern, mode).verdict(text) == Acceptor.Verdict.ACCEPTS;
    }
}
