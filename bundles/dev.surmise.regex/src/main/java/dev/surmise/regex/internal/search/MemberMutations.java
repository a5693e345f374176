package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.Splice;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The slips within a class: a range with the wrong case, a wrong end or a lost hyphen, and a member too many or too few. */
final class MemberMutations {
    private static final Pattern RANGE = Pattern.compile("(?<![\\\\-])(\\w)-(\\w)");
    private static final Pattern PAIR = Pattern.compile("(?<![\\\\-])(?=\\w\\w(?!-\\w))");
    private static final Pattern NEGATED_RANGE = Pattern.compile("\\^(\\w-\\w)");

    private MemberMutations() {}

    /** Other texts for a class. Some may not compile. */
    static Stream<String> of(String text) {
        Stream<String> ranges = RANGE.matcher(text)
                .results()
                .flatMap(range -> ranges(
                                range.group(1).charAt(0), range.group(2).charAt(0))
                        .map(other -> new Splice(range.start(), range.end(), other).applyTo(text)));
        Stream<String> joined = PAIR.matcher(text)
                .results()
                .limit(4)
                .map(pair -> new Splice(pair.start() + 1, pair.start() + 1, "-").applyTo(text));
        Stream<String> added = Stream.of("a-z", "A-Z", "0-9")
                .filter(range -> !text.contains(range))
                .map(range ->
                        new Splice(text.startsWith("[^") ? 2 : 1, text.startsWith("[^") ? 2 : 1, range).applyTo(text));
        return Stream.of(
                        ranges,
                        joined,
                        added,
                        Stream.of(NEGATED_RANGE.matcher(text).replaceFirst("$1")))
                .flatMap(Function.identity());
    }

    private static Stream<String> ranges(char first, char last) {
        String range = first + "-" + last;
        String lower = range.toLowerCase(Locale.ROOT);
        String upper = range.toUpperCase(Locale.ROOT);
        Stream<String> moved = IntStream.of(-1, 1)
                .boxed()
                .flatMap(step -> Stream.of((char) (first + step) + "-" + last, first + "-" + (char) (last + step)))
                .filter(it -> it.matches("\\p{Alnum}-\\p{Alnum}"));
        return Stream.concat(
                Stream.of("", lower, upper, upper + lower, "" + first + last, first + "\\-" + last), moved);
    }
}
