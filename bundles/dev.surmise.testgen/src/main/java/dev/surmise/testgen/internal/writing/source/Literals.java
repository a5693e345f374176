package dev.surmise.testgen.internal.writing.source;

import java.lang.constant.Constable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Constants as source, in ASCII. */
public final class Literals {
    private static final int PIECE = 80;
    private static final int LONG_RUN = 32;
    private static final int LONGEST_UNIT = 8;
    private static final Map<Character, String> ESCAPES =
            Map.of('\n', "\\n", '\r', "\\r", '\t', "\\t", '\b', "\\b", '\f', "\\f", '\\', "\\\\");
    private static final List<String> NAMED =
            List.of("MAX_VALUE", "MIN_VALUE", "MIN_NORMAL", "NaN", "POSITIVE_INFINITY", "NEGATIVE_INFINITY");

    private final Imports imports;

    Literals(Imports imports) {
        this.imports = imports;
    }

    /** A number has its primitive type. */
    String of(Constable constant) {
        if (constant instanceof String text) {
            return text(text);
        } else if (constant instanceof Character character) {
            return "'" + escape(character, '\'') + "'";
        } else if (constant instanceof Enum<?> member) {
            return imports.of(member.getDeclaringClass()) + "." + member.name();
        } else if (constant instanceof Class<?> type) {
            return imports.of(type) + ".class";
        } else if (constant instanceof Number number) {
            return nameOf(number)
                    .map(name -> imports.of(number.getClass()) + "." + name)
                    .orElseGet(() -> number(number));
        }
        return constant.toString();
    }

    /** That of the constant in its box class, if there is one. */
    static Optional<String> nameOf(Number number) {
        return Stream.of(number.getClass().getFields())
                .filter(field -> NAMED.contains(field.getName()) && holds(field, number))
                .map(Field::getName)
                .findFirst();
    }

    private static boolean holds(Field field, Number number) {
        try {
            return field.get(null).equals(number);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private String number(Number number) {
        if (number instanceof Byte || number instanceof Short) {
            return (number instanceof Byte ? "(byte) " : "(short) ") + number;
        } else if (number.equals(-Double.MAX_VALUE) || number.equals(-Float.MAX_VALUE)) {
            return "-" + imports.of(number.getClass()) + ".MAX_VALUE";
        }
        return number + (number instanceof Long ? "L" : number instanceof Float ? "f" : "");
    }

    /** A string in pieces that fit a line, with long runs as repetitions. */
    private String text(String text) {
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int start = at;
            int unit = IntStream.rangeClosed(1, LONGEST_UNIT)
                    .filter(it -> it * repeats(text, start, it) >= LONG_RUN)
                    .findFirst()
                    .orElse(0);
            // After half a surrogate pair, javac 17 loses count of backslashes.
            boolean half = at > 0
                    && Character.isHighSurrogate(text.charAt(at - 1))
                    && !Character.isLowSurrogate(text.charAt(at));
            if (!piece.isEmpty() && (unit > 0 || half || piece.length() >= PIECE)) {
                pieces.add("\"" + piece + "\"");
                piece.setLength(0);
            }
            if (unit > 0) {
                int times = repeats(text, at, unit);
                pieces.add(imports.of(String.class) + ".join(\"\", " + imports.of(Collections.class) + ".nCopies("
                        + times + ", " + quote(text.substring(at, at + unit)) + "))");
                at += unit * times;
            } else {
                piece.append(escape(text.charAt(at++), '"'));
            }
        }
        if (!piece.isEmpty() || pieces.isEmpty()) {
            pieces.add("\"" + piece + "\"");
        }
        return pieces.size() == 1 ? pieces.get(0) : Layout.group(String.join(Layout.SPACE + "+ ", pieces));
    }

    private static int repeats(String text, int start, int unit) {
        int times = 1;
        while (text.regionMatches(start, text, start + times * unit, unit)) {
            times++;
        }
        return times;
    }

    /** As one literal, which an annotation needs. */
    public static String quote(String text) {
        return text.chars().mapToObj(it -> escape((char) it, '"')).collect(Collectors.joining("", "\"", "\""));
    }

    private static String escape(char character, char quote) {
        if (character == quote) {
            return "\\" + quote;
        }
        return ESCAPES.getOrDefault(
                character,
                character >= ' ' && character <= '~'
                        ? String.valueOf(character)
                        : "\\u" + java.util.HexFormat.of().toHexDigits(character));
    }
}
