package dev.surmise.core.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a reader wants from one column, and how to find it.
 *
 * @param chosen the user's choice: a heading, or a number from 1
 * @param headings patterns for the usual headings, the surest first; they see only lower-case letters and digits
 */
public record Role(Optional<String> chosen, List<String> headings) {
    private static final Pattern NOT_PLAIN = Pattern.compile("[^\\p{L}\\p{N}]");

    public Role {
        headings = List.copyOf(headings);
    }

    /** The column that says which run a row belongs to. */
    public static Role run(Optional<String> chosen) {
        return new Role(
                chosen,
                List.of(
                        "(trace|run|case|test|session|sequence)(id|no|nr|number|name)?|caseconceptname",
                        "(instance|connection|correlation)(id)?"));
    }

    /** The column that says what happened. */
    public static Role event(Optional<String> chosen) {
        return new Role(
                chosen,
                List.of(
                        "(event|action|activity|symbol|label|signal)(name)?|conceptname",
                        "eventtype|message|msg|name"));
    }

    List<String> patterns() {
        return chosen.map(name -> List.of(plain(name))).orElse(headings);
    }

    public boolean isNamedIn(Row row) {
        return chosen.filter(Role::isNumber).isEmpty()
                && row.cells().stream()
                        .map(Role::plain)
                        .anyMatch(cell -> patterns().stream().anyMatch(cell::matches));
    }

    static boolean isNumber(String choice) {
        return choice.matches("\\d{1,6}");
    }

    /** A heading as the patterns see it. */
    public static String plain(String heading) {
        return NOT_PLAIN.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
