package dev.surmise.regex;

import java.util.List;
import java.util.regex.Matcher;

/** An example that says what the code must get out of a string, and not only that it is accepted. */
public sealed interface Expectation {
    String text();

    /** The match, the parts or the new text. */
    List<String> expected();

    /** What the call gives with a pattern. The input stands in for the text, so that its use can be metered. */
    List<String> call(Matcher matcher, CharSequence input, Mode mode);

    /** The call in words, such as {@code splitting "a,b"}. */
    String description();

    /** The first match in a text. */
    record Match(String text, String match) implements Expectation {
        @Override
        public List<String> expected() {
            return List.of(match);
        }

        @Override
        public List<String> call(Matcher matcher, CharSequence input, Mode mode) {
            return mode.run(matcher.reset(input)) ? List.of(matcher.group()) : List.of();
        }

        @Override
        public String description() {
            return "the match in " + Strings.quote(text);
        }
    }

    /** The result of {@link String#split(String, int)}. */
    record Split(String text, int limit, List<String> parts) implements Expectation {
        public Split {
            parts = List.copyOf(parts);
        }

        @Override
        public List<String> expected() {
            return parts;
        }

        @Override
        public List<String> call(Matcher matcher, CharSequence input, Mode mode) {
            return List.of(matcher.pattern().split(input, limit));
        }

        @Override
        public String description() {
            return "splitting " + Strings.quote(text);
        }
    }

    /** The result of {@link String#replaceAll}. */
    record Replacement(String text, String replacement, String result) implements Expectation {
        @Override
        public List<String> expected() {
            return List.of(result);
        }

        @Override
        public List<String> call(Matcher matcher, CharSequence input, Mode mode) {
            return List.of(matcher.reset(input).replaceAll(replacement));
        }

        @Override
        public String description() {
            return "replacing by " + Strings.quote(replacement) + " in " + Strings.quote(text);
        }
    }
}
