package dev.surmise.worker.internal.protocol;

import dev.surmise.worker.Json;
import java.util.List;
import java.util.stream.Collectors;

/** Puts a system's text into a message, short and harmless to a terminal. */
public final class Quotes {
    private static final int LONGEST = 200;

    private Quotes() {}

    public static String of(String text) {
        return '"' + printable(text) + '"';
    }

    /** A string that an oracle was asked about, with nothing invisible in it. */
    public static String asked(String text) {
        return text.length() > LONGEST ? Json.quote(text.substring(0, LONGEST)) + "..." : Json.quote(text);
    }

    /** The lines as an indented block that follows a sentence, or nothing. */
    public static String printed(List<String> lines) {
        return lines.isEmpty()
                ? ""
                : lines.stream()
                        .map(line -> "\n  " + printable(line))
                        .collect(Collectors.joining("", "\nThe last it printed:", ""));
    }

    public static String printable(String text) {
        return printable(text, LONGEST);
    }

    static String printable(String text, int longest) {
        String start = text.length() > longest ? text.substring(0, longest) + "..." : text;
        return start.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }
}
