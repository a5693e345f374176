package dev.surmise.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text from users' code or files must not steer a terminal, and UTF-8 cannot hold half a surrogate pair. */
public final class Printable {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_MESSAGE = 2000;
    private static final int KEPT_OF_EACH_END = 200;
    private static final Pattern STEERING = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\t\n]]");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");

    private Printable() {}

    /** For a file, which may hold control characters. */
    public static String encodable(String text) {
        return text.replaceAll("\\p{Cs}", "\uFFFD");
    }

    /** Tabs and line feeds stay. */
    public static String of(String text) {
        return STEERING.matcher(text).replaceAll("\uFFFD");
    }

    /** A value for a message: in quotes, on one line, and short. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "'" + encodable(shown).replaceAll("\\p{Cc}", " ") + "'";
    }

    /** A message that may hold any of a user's text. A huge one loses its middle, since the cause is at one end. */
    public static String abridged(String message) {
        return of(
                message.length() <= LONGEST_MESSAGE
                        ? message
                        : message.substring(0, KEPT_OF_EACH_END) + " … "
                                + message.substring(message.length() - KEPT_OF_EACH_END));
    }

    /** For a name. It stays on one line, and what cannot be seen is spelled as an escape. */
    public static String visible(String text) {
        return UNSEEN.matcher(text).replaceAll(it -> Matcher.quoteReplacement(escape(it.group())));
    }

    private static String escape(String character) {
        return switch (character) {
            case "\n" -> "\\n";
            case "\r" -> "\\r";
            case "\t" -> "\\t";
            default ->
                character
                        .chars()
                        .mapToObj(unit -> String.format("\\u%04X", unit))
                        .collect(Collectors.joining());
        };
    }
}
