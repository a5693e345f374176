package dev.surmise.regex.internal.syntax;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Mode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;

/** Runs a pattern as its user does, but gives up when it backtracks too much. One thread uses it at a time. */
public final class Acceptor {
    private static final int SPARE_STEPS = 50_000;

    private static final int FEW_SPARE_STEPS = 5000;

    private boolean impatient;
    private final Matcher matcher;
    private final Mode mode;
    private final Metered input = new Metered();

    /** What a pattern makes of a string. */
    public enum Verdict {
        ACCEPTS,
        REJECTS,
        GIVES_UP
    }

    private Acceptor(Pattern pattern, Mode mode) {
        this.matcher = pattern.matcher("");
        this.mode = mode;
    }

    /** Empty if the pattern does not compile. */
    public static Optional<Acceptor> of(String pattern, Mode mode) {
        try {
            return Optional.of(ofValid(pattern, mode));
        } catch (PatternSyntaxException invalid) {
            return Optional.empty();
        }
    }

    /** For a pattern that is known to compile. */
    public static Acceptor ofValid(String pattern, Mode mode) {
        return new Acceptor(Pattern.compile(pattern), mode);
    }

    /** How many characters it may read for one string. */
    public static long mostSteps(String text) {
        return SPARE_STEPS + 4L * text.length() * text.length();
    }

    /** Makes it give up sooner, as suits one candidate among thousands. */
    public Acceptor impatient() {
        impatient = true;
        return this;
    }

    public int groups() {
        return matcher.groupCount();
    }

    public Verdict verdict(String text) {
        try {
            return mode.run(matcher.reset(metered(text))) ? Verdict.ACCEPTS : Verdict.REJECTS;
        } catch (Exhausted | StackOverflowError tooMuch) {
            return Verdict.GIVES_UP;
        }
    }

    /** A string on which it gives up counts as rejected. */
    public boolean accepts(String text) {
        return verdict(text) == Verdict.ACCEPTS;
    }

    /** What the expectation's call gives; empty if it backtracks too much. */
    public Optional<List<String>> result(Expectation expectation) {
        try {
            return Optional.of(expectation.call(matcher, metered(expectation.text()), mode));
        } catch (Exhausted | StackOverflowError tooMuch) {
            return Optional.empty();
        }
    }

    public boolean meets(Expectation expectation) {
        return result(expectation).equals(Optional.of(expectation.expected()));
    }

    private CharSequence metered(String text) {
        input.text = text;
        input.left = mostSteps(text) - (impatient ? SPARE_STEPS - FEW_SPARE_STEPS : 0);
        return input;
    }

    /** Where its first match begins and ends; empty if it has none. */
    public List<Integer> extent(String text) {
        return accepts(text) ? List.of(matcher.start(), matcher.end()) : List.of();
    }

    /** All that it finds in a string, as far as it gets. */
    public List<String> matches(String text) {
        try {
            return matcher.reset(metered(text))
                    .results()
                    .map(match -> text.substring(match.start(), match.end()))
                    .toList();
        } catch (Exhausted | StackOverflowError tooMuch) {
            return List.of();
        }
    }

    /** Whether it has capture groups, and accepts a string without any of them. */
    public boolean leavesGroupsUnset(String text) {
        return groups() > 0
                && accepts(text)
                && IntStream.rangeClosed(1, groups()).allMatch(group -> matcher.start(group) < 0);
    }

    /** Whether it is known to judge a string otherwise. */
    public boolean misjudges(String text, boolean right) {
        return verdict(text) == (right ? Verdict.REJECTS : Verdict.ACCEPTS);
    }

    private static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    private static final class Metered implements CharSequence {
        private String text = "";
        private long left;

        @Override
        public char charAt(int index) {
            if (--left < 0) {
                throw new Exhausted();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
