package dev.surmise.contracts.internal.checks;

import java.util.IdentityHashMap;
import java.util.Map;

/** Values as text. It calls none of their methods, since they may be broken. */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Texts {
    private static final int LONGEST = 600;

    private Texts() {}

    /** Cut off if it is long. */
    static String of(Datum value) {
        String text = whole(value);
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    }

    /** Objects are numbered in the order in which they are met. */
    public static String whole(Datum value) {
        StringBuilder text = new StringBuilder();
        write(value, text, new IdentityHashMap<>());
        return text.toString();
    }

    private static void write(Datum value, StringBuilder text, IdentityHashMap<Datum, Integer> numbers) {
        boolean object = value.kind == Datum.Kind.OBJECT;
        if (!object && value.kind != Datum.Kind.SEQUENCE) {
            text.append(plain(value));
            return;
        }
        boolean met = numbers.putIfAbsent(value, numbers.size()) != null;
        text.append(object || met ? "#" + numbers.get(value) : "");
        if (met) {
            return;
        }
        text.append(object ? '{' : '[');
        String separator = "";
        for (Map.Entry<String, Datum> answer : value.answers.entrySet()) {
            write(
                    answer.getValue(),
                    text.append(separator).append(answer.getKey()).append('='),
                    numbers);
            separator = ", ";
        }
        for (int i = 0; i < value.parts.length; i++) {
            write(value.parts[i], text.append(separator).append(object ? value.names.get(i) + "=" : ""), numbers);
            separator = ", ";
        }
        text.append(object ? '}' : ']');
    }

    private static String plain(Datum value) {
        if (value.kind == Datum.Kind.REAL) {
            return Double.toString(value.real);
        } else if (value.original == null) {
            return value.kind == Datum.Kind.WHOLE
                    ? Long.toString(value.whole)
                    : value.kind == Datum.Kind.NULL ? "null" : "undefined";
        } else if (value.original instanceof Enum<?>) {
            return ((Enum<?>) value.original).name();
        }
        return value.original instanceof String
                ? "\"" + value.original + "\""
                : value.kind == Datum.Kind.LEAF ? "object" : value.original.toString();
    }
}
