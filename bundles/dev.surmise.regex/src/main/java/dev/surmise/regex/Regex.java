package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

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
            String place =
                    e.getIndex() < 0 ? "in" : "at character " + Math.min(pattern.length(), e.getIndex() + 1) + " of";
            throw new BadInputException(
                    "regex-syntax", "There is an error " + place + " the regex: " + e.getDescription() + ".");
        }
    }

    /** A string on which the pattern backtracks without end counts as rejected. */
    public boolean accepts(String text) {
        return acceptor().accepts(text);
    }

    /** What an expectation's call gives; empty if it backtracks too much, or its replacement cannot be used. */
    public Optional<List<String>> result(Expectation expectation) {
        try {
            checkUsable(expectation);
            return acceptor().result(expectation);
        } catch (BadInputException unusable) {
            return Optional.empty();
        }
    }

    /** Refuses a pattern that could run without end on the empty string, where no step can be counted. */
    void checkRuns() throws BadInputException {
        if (!ExampleChecker.canRun(this)) {
            throw new BadInputException(
                    "regex-too-slow",
                    "The regex has too many ways to match nothing, so it cannot be tried in a bounded time.");
        }
    }

    /** A sentence that says how it fails an expectation; empty if it meets it. */
    public Optional<String> shortfall(Expectation expectation) {
        String call = Character.toUpperCase(expectation.description().charAt(0))
                + expectation.description().substring(1);
        try {
            Optional<List<String>> result = acceptor().result(expectation);
            return result.equals(Optional.of(expectation.expected()))
                    ? Optional.empty()
                    : Optional.of(call
                            + result.map(actual -> " gives " + quoted(actual) + ", not "
                                            + quoted(expectation.expected()) + ".")
                                    .orElse(" backtracks too much."));
        } catch (IllegalArgumentException | IndexOutOfBoundsException badReplacement) {
            return Optional.of(call + " fails: " + badReplacement.getMessage() + ".");
        }
    }

    private static String quoted(List<String> texts) {
        return texts.isEmpty() ? "nothing" : texts.stream().map(Strings::quote).collect(Collectors.joining(", "));
    }

    /** Refuses a replacement that no repair can make work, since a repair keeps the groups. */
    void checkUsable(Expectation expectation) throws BadInputException {
        if (expectation instanceof Expectation.Replacement replaced) {
            try {
                Pattern.compile("|" + pattern).matcher("").replaceFirst(replaced.replacement());
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new BadInputException(
                        "bad-replacement",
                        "The replacement " + Strings.quote(replaced.replacement()) + " cannot be used: "
                                + e.getMessage() + ".");
            }
        }
    }

    Acceptor acceptor() {
        return Acceptor.ofValid(pattern, mode);
    }

    Tree tree() {
        return Tree.of(pattern, mode);
    }
}
