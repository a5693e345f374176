package dev.surmise.ui.contracts.change;

import java.util.List;
import java.util.regex.Pattern;

/** The text of JML comments. */
final class JmlComments {
    /** Formatters put a space after the slashes. */
    private static final Pattern START = Pattern.compile("/[/*]\\s*@");

    private static final Pattern MARGIN = Pattern.compile("(?m)^\\s*(/[/*]\\s*)?@+");
    private static final Pattern INVARIANT = Pattern.compile("\\b(invariant|initially)\\b");

    /** The compiler reads escapes before it sees comments. A malformed one is an error, and a line end ends the comment. */
    private static final Pattern HARMFUL_ESCAPE =
            Pattern.compile("(?<!\\\\)((?:\\\\\\\\)*)\\\\(?=u(?!\\p{XDigit}{4})|u000[aAdD])");

    private JmlComments() {}

    /** The clause as it can stand in a line comment. The backslash of a harmful escape becomes an escape itself. */
    static String harmless(String jml) {
        return HARMFUL_ESCAPE.matcher(jml.replaceAll("\\R", " ")).replaceAll("$1\\\\u005c");
    }

    static boolean isJml(String comment) {
        return START.matcher(comment).lookingAt();
    }

    static boolean isInvariant(String comment) {
        return isJml(comment) && INVARIANT.matcher(comment).find();
    }

    /** Whether some comments state a clause, however it is spaced or broken into lines. */
    static boolean state(List<String> comments, String jml) {
        String all =
                String.join("\n", comments.stream().filter(JmlComments::isJml).toList());
        return dense(MARGIN.matcher(all).replaceAll("")).contains(dense(jml));
    }

    private static String dense(String text) {
        return text.replaceAll("\\s+", "");
    }
}
