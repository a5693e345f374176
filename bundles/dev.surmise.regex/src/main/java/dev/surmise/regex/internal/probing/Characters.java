package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.syntax.CharSet;
import java.util.List;
import java.util.stream.IntStream;

/** Which characters to try, and which to try first. */
final class Characters {
    /** ASCII, and one of each kind beyond it: a letter, a digit, spaces, line ends, a currency sign and a mark. */
    static final String WIDE =
            CharSet.READABLE + "\u00C9\u4E2D\u0663\u00A0\u2003\u3000\u0085\u2028\u20AC\u0301\u200B\u00A1";

    static final String TYPICAL = "a1A -_.";
    static final String INSERTED = " -+.a1:/,\t\n";

    private static final List<String> LANDMARKS = List.of("0123456789", "abfgmyz", "ABFGMYZ", " \t\n\r");
    private static final int MOST_RANGES = 8;

    private Characters() {}

    /** A few characters that are likely to behave as this one does. */
    static String kinOf(char c) {
        return LANDMARKS.stream()
                .filter(it -> Character.getType(it.charAt(0)) == Character.getType(c) || it.indexOf(c) >= 0)
                .findFirst()
                .orElse("-_./");
    }

    /** The ends of each range, and where a small one passes between letters, digits and signs, as A-z does. */
    static IntStream ends(CharSet set) {
        return set.ranges().stream()
                .limit(MOST_RANGES)
                .flatMapToInt(range -> IntStream.concat(
                        IntStream.of(range.first(), range.last()),
                        IntStream.range(range.first() + 1, range.last() < 0x7F && set.size() < 0x7F ? range.last() : 0)
                                .filter(c -> Character.isLetterOrDigit(c) != Character.isLetterOrDigit(c - 1))));
    }

    /** What a slip of one would have left out: the other case, and the characters beside a range. */
    static IntStream neighbours(CharSet set) {
        return IntStream.concat(
                bothCases(set.example().chars()),
                set.ranges().stream()
                        .limit(set.size() > 1 || set.example().matches("\\d") ? MOST_RANGES : 0)
                        .flatMapToInt(it -> IntStream.of(it.first() - 1, it.last() + 1)));
    }

    static IntStream bothCases(IntStream characters) {
        return characters.flatMap(c -> IntStream.of(Character.toUpperCase(c), Character.toLowerCase(c)));
    }
}
