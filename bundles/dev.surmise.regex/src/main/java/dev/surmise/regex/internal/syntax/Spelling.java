package dev.surmise.regex.internal.syntax;

import dev.surmise.regex.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes sets, quantifiers and strings as a person would in a pattern. */
public final class Spelling {
    private static final List<String> SHORTHANDS = List.of("\\p{L}", "\\p{Nd}", "\\w", "\\s", "\\d");
    private static final Pattern MEMBER =
            Pattern.compile("(?s)\\\\[pP]\\{[^}]*}|(?:\\\\x..|\\\\u....|\\\\.|.)(?:-(?:\\\\x..|\\\\u....|\\\\.|.))?");
    private static final int MOST_RANGES = 16;
    private static final String IN_CLASS = "\\^-[]&";

    /** Nobody knows the order of signs by heart, so a few in a row are listed. */
    private static final int LONGEST_LISTED = 4;

    private Spelling() {}

    public static String literal(String text) {
        return text.codePoints().mapToObj(c -> escaped(c, "\\^$.|?*+()[]{}")).collect(Collectors.joining());
    }

    /** A string with each run of digits, letters or spaces as its class, repeated. */
    public static String shapeOf(String text) {
        return shapeOf(text, length -> "+");
    }

    public static String shapeOf(String text, IntFunction<String> quantifier) {
        return Pattern.compile("(?s)(\\d+)|([a-z]+)|([A-Z]+)|.").matcher(text).replaceAll(run -> {
            String type =
                    run.group(1) != null ? "\\d" : run.group(2) != null ? "[a-z]" : run.group(3) != null ? "[A-Z]" : "";
            return Matcher.quoteReplacement(
                    type.isEmpty()
                            ? literal(run.group())
                            : type + quantifier.apply(run.group().length()));
        });
    }

    public static String quantifier(int min, int max) {
        if (max == Node.Repeat.UNBOUNDED) {
            return min == 0 ? "*" : min == 1 ? "+" : "{" + min + ",}";
        }
        return min == max ? (min == 1 ? "" : "{" + min + "}") : max == 1 ? "?" : "{" + min + "," + max + "}";
    }

    /** Ways to write a set: by itself, and as a change to the atom that stands there now. */
    public static List<String> of(CharSet set, String old) {
        if (set.size() == 1) {
            return List.of(literal(set.example()));
        }
        boolean negated = set.size() > 0x8000;
        CharSet listed = negated ? set.complement() : set;
        if (listed.isEmpty()) {
            return negated ? List.of("[\\s\\S]") : List.of();
        }
        String opening = negated ? "[^" : "[";
        List<String> members = new ArrayList<>();
        members(listed, listed, old.isEmpty() ? Integer.MAX_VALUE : MOST_RANGES).ifPresent(members::add);
        String inner = old.startsWith("[") ? old.substring(old.startsWith("[^") ? 2 : 1, old.length() - 1) : old;
        if (!inner.contains("&&") && !inner.matches("(?s).*(?<!\\\\)\\[.*")) {
            keeping(inner, listed).ifPresent(members::add);
        }
        return members.stream()
                .map(it -> SHORTHANDS.contains(it)
                        ? (negated ? it.substring(0, 2).toUpperCase(Locale.ROOT) + it.substring(2) : it)
                        : opening + it + "]")
                .distinct()
                .toList();
    }

    /** A class of one member as it is written, and a set. */
    public static Optional<String> withMember(String member, CharSet others) {
        return members(others, others, MOST_RANGES).map(rest -> rest.isEmpty() ? member : "[" + member + rest + "]");
    }

    /** Keeps the author's members in their order, cuts those that no longer fit, and adds what is missing. */
    private static Optional<String> keeping(String inner, CharSet wanted) {
        StringBuilder kept = new StringBuilder();
        CharSet missing = wanted;
        for (Matcher member = MEMBER.matcher(inner); member.find(); ) {
            String text = member.group().matches("[-^\\]]") ? "\\" + member.group() : member.group();
            if (Acceptor.of("[" + text + "]", Mode.MATCHES).isEmpty()) {
                return Optional.empty();
            }
            CharSet own = CharSet.matching("[" + text + "]");
            // A range takes in the run of letters or digits that it is now part of.
            CharSet widened = own.size() < 2 || text.startsWith("\\")
                    ? own
                    : CharSet.of(missing.ranges().stream()
                            .map(run -> CharSet.of(IntStream.rangeClosed(run.first(), Math.min(run.last(), 0x7F))))
                            .filter(run -> run.includes(own) && run.chars().allMatch(Character::isLetterOrDigit))
                            .flatMapToInt(CharSet::chars));
            CharSet rest = widened.size() > own.size()
                    ? widened
                    : wanted.includes(own) ? own : own.minus(missing.complement());
            kept.append(
                    rest.equals(own)
                            ? (kept.isEmpty() && member.group().equals("-") ? "-" : text)
                            : members(rest, rest, MOST_RANGES).orElse(""));
            missing = missing.minus(rest);
        }
        return members(missing, wanted, MOST_RANGES).map(added -> kept + added);
    }

    /** Members that cover one set and stay within another. */
    private static Optional<String> members(CharSet needed, CharSet allowed, int mostRanges) {
        StringBuilder members = new StringBuilder();
        CharSet left = needed;
        for (String shorthand : SHORTHANDS) {
            if (shorthand.length() > 2 && allowed.size() < 0x100) {
                continue;
            }
            CharSet set = CharSet.matching(shorthand);
            if (allowed.includes(set)
                    && set.minus(left).size() < set.size() / 2
                    && left.minus(set).ranges().size() < left.ranges().size() + (shorthand.equals("\\d") ? 1 : 0)) {
                members.append(shorthand);
                left = left.minus(set);
            }
        }
        List<CharSet.Range> ranges = left.ranges();
        boolean hyphen = false;
        StringBuilder signs = new StringBuilder();
        for (CharSet.Range range : ranges) {
            boolean named = Character.isLetterOrDigit(range.first()) && Character.isLetterOrDigit(range.last());
            if (range.last() - range.first() >= (named ? 2 : LONGEST_LISTED)) {
                members.append(escaped(range.first(), IN_CLASS)).append('-').append(escaped(range.last(), IN_CLASS));
            } else {
                IntStream.rangeClosed(range.first(), range.last())
                        .filter(c -> c != '-')
                        .forEach(c -> signs.append(escaped(c, IN_CLASS)));
                hyphen |= range.first() <= '-' && range.last() >= '-';
            }
        }
        return ranges.size() > mostRanges
                ? Optional.empty()
                : Optional.of(members.append(signs).append(hyphen ? "-" : "").toString());
    }

    private static String escaped(int c, String special) {
        int named = "\t\n\r\f".indexOf(c);
        if (named >= 0) {
            return "\\" + "tnrf".charAt(named);
        } else if (c < ' ' || c > '~') {
            return String.format(Locale.ROOT, c < 0x100 ? "\\x%02X" : c < 0x10000 ? "\\u%04X" : "\\x{%X}", c);
        }
        return (special.indexOf(c) >= 0 ? "\\" : "") + Character.toString(c);
    }
}
