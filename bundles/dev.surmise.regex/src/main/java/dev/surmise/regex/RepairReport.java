package dev.surmise.regex;

import dev.surmise.core.Printable;
import dev.surmise.regex.internal.automata.Product;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.TextDifference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Lists a repair's edits, and the strings that show what they do. */
final class RepairReport {
    private static final int STRINGS_SHOWN = 5;
    private static final int LONGEST_SHOWN = 80;

    private RepairReport() {}

    static String of(RepairOutcome outcome) {
        List<String> lines = new ArrayList<>();
        if (!outcome.cause().isEmpty()) {
            lines.add(outcome.cause());
        }
        if (outcome.answers().isEmpty() && outcome.expectations().isEmpty()) {
            return outcome.cause();
        }
        Predicate<String> after = outcome.result().acceptor()::accepts;
        outcome.original().ifPresent(original -> {
            List<Splice> edits = TextDifference.betweenTokens(
                    original.pattern(), outcome.result().pattern());
            edits.forEach(edit -> lines.add(describe(edit, original.pattern())));
            if (edits.isEmpty()) {
                lines.add("The regex is unchanged.");
            }
            Predicate<String> before = original.acceptor()::accepts;
            List<String> known = new ArrayList<>(outcome.answers().keySet());
            known.addAll(Product.of(original.tree(), outcome.result().tree(), Product.QUICK)
                    .witnesses());
            list(lines, "Newly accepted", known, text -> after.test(text) && !before.test(text));
            list(lines, "Newly rejected", known, text -> before.test(text) && !after.test(text));
            list(
                    lines,
                    "Accepted with no capture group set",
                    known,
                    text -> after.test(text) && !before.test(text) && bypassesGroups(original, outcome.result(), text));
        });
        Predicate<String> wrong = text ->
                !Boolean.valueOf(after.test(text)).equals(outcome.answers().get(text));
        list(lines, "Still wrong", outcome.answers().keySet(), wrong);
        List<String> unmet = outcome.expectations().stream()
                .flatMap(it -> outcome.result().shortfall(it).stream())
                .toList();
        unmet.stream().limit(STRINGS_SHOWN).forEach(sentence -> lines.add("Still wrong: " + sentence));
        list(lines, "The oracle disagrees with these examples, which were followed", outcome.overruled(), text -> true);
        long agreeing =
                outcome.answers().keySet().stream().filter(wrong.negate()).count()
                        + outcome.expectations().size()
                        - unmet.size();

        lines.add(String.format(
                Locale.ROOT,
                "It agrees with %,d of %,d known strings%s.",
                agreeing,
                outcome.answers().size() + outcome.expectations().size(),
                outcome.ending() == RepairOutcome.Ending.CONFIRMED ? "" : ", and is not confirmed"));
        return String.join("\n", lines);
    }

    private static String describe(Splice edit, String pattern) {
        String old = pattern.substring(edit.start(), edit.end());
        String change = old.isEmpty()
                ? "insert  " + shown(edit.text())
                : edit.text().isEmpty()
                        ? "delete  " + shown(old)
                        : "replace  " + shown(old) + "  by  " + shown(edit.text());
        return "At character " + (edit.start() + 1) + ", " + change;
    }

    /** Space at an end would be lost to the eye. */
    private static String shown(String piece) {
        String visible = Printable.visible(piece);
        return piece.equals(piece.strip()) && visible.equals(piece) ? piece : '"' + visible + '"';
    }

    private static void list(List<String> lines, String heading, Collection<String> known, Predicate<String> belongs) {
        List<String> strings = known.stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .filter(belongs)
                .limit(STRINGS_SHOWN)
                .map(text -> text.length() <= LONGEST_SHOWN
                        ? Strings.quote(text)
                        : Strings.quote(text.substring(0, LONGEST_SHOWN / 2)) + "... (" + text.length()
                                + " characters)")
                .toList();
        if (!strings.isEmpty()) {
            lines.add(heading + ": " + String.join(", ", strings));
        }
    }

    /** Whether only a last branch that was added to a regex with groups matches a string. */
    private static boolean bypassesGroups(Regex original, Regex result, String text) {
        return result.pattern().contains(original.pattern())
                && result.pattern()
                                .indexOf(
                                        '|',
                                        result.pattern().indexOf(original.pattern())
                                                + original.pattern().length())
                        >= 0
                && result.acceptor().leavesGroupsUnset(text);
    }
}
