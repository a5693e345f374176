package dev.surmise.lang.internal.parsing;

import dev.surmise.core.time.Time;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Nearest;
import dev.surmise.lang.internal.Patterns;
import java.util.Optional;
import java.util.Set;

/**
 * A token that the parser could not use, between its neighbours. A text is empty where the file starts or ends.
 *
 * @param expected the one token that would have fitted, in quotes, or empty
 */
record Mistake(Construct construct, String previous, String found, String next, String expected) {
    static final String OPEN_COMMENT = "This comment is never closed. End it with */.";

    private static final Set<String> RELATIONS = Set.of("<", "<=", ">=", ">");
    private static final Set<String> BLOCK_STARTS = Set.of("automaton", "initial", "accepting", "location", "scenario");

    String explain() {
        if (found.isEmpty()) {
            return expected.equals("'}'")
                    ? "The file ends before a closing '}'."
                    : "The file ends too early. " + construct.advice();
        }
        return flaw(blamesNext() ? next : found)
                .or(this::incomplete)
                .orElseGet(() ->
                        complaint() + " " + symbolHint().or(this::wordHint).orElse(construct.advice()));
    }

    /** Whether the token only seems out of place because a broken string or comment follows. */
    boolean blamesNext() {
        return flaw(found).isEmpty() && flaw(next).isPresent() && Names.isWord(found);
    }

    private static Optional<String> flaw(String token) {
        if (token.startsWith("/*")) {
            return Optional.of(OPEN_COMMENT);
        }
        if (token.length() > 1 && token.startsWith("/") && !Patterns.isClosed(token)) {
            return Optional.of("This pattern is not closed. End it with / on the same line.");
        }
        if (token.startsWith("\"")) {
            String plain = Names.withoutEscapes(token.substring(1));
            if (plain.contains("\\")) {
                return Optional.of("This string has an unknown escape. Write a backslash as \\\\;"
                        + " the other escapes are \\\", \\n, \\r, \\t and \\u with four hex digits.");
            }
            if (!plain.endsWith("\"")) {
                return Optional.of("This string is not closed. End it with \" on the same line.");
            }
        }
        return Optional.empty();
    }

    /** The token could be right, with something else after it. */
    private Optional<String> incomplete() {
        if (construct == Construct.SYSTEM && (found.equals("command") || previous.equals("command"))) {
            return Optional.of("Put the command in double quotes, after 'system command'.");
        }
        if (construct == Construct.SYSTEM && (found.equals("connect") || previous.equals("connect"))) {
            return Optional.of("Put the address in double quotes: system connect \"localhost:7000\"");
        }
        if (construct == Construct.ORACLE
                && Set.of("java", "command", "url", "like").contains(previous)
                && !found.startsWith("\"")) {
            return Optional.of(construct.advice());
        }
        if (construct == Construct.EDGE && (found.equals("seen") || previous.equals("seen"))) {
            return Optional.of("The count comes last in an edge, and is a whole number: push? -> Open seen 12");
        }
        boolean timeIsMissing = construct == Construct.SCENARIO && found.equals("wait");
        return timeIsMissing ? Optional.of(timeAfter(found)) : Optional.empty();
    }

    private String complaint() {
        String character = Character.isHighSurrogate(found.charAt(0)) ? found + next : found;
        String shown = found.startsWith("\"") ? "the string " + Names.show(Names.read(found)) : Names.show(character);
        boolean onlyChoice = !expected.isEmpty() && !expected.equals("'}'");
        return onlyChoice
                ? "Expected " + expected + ", but found " + shown + "."
                : "Did not expect " + shown + " here.";
    }

    private Optional<String> symbolHint() {
        if (construct == Construct.RULE && found.equals("(")) {
            return Optional.of("Brackets nest up to " + PatternLexer.DEEPEST + " deep. Give the inner part a rule.");
        }
        if (construct == Construct.REGEX && previous.startsWith("/") && !found.equals(";")) {
            return Optional.of("Braces follow the pattern. Inside it, write a slash as \\/ and flags as in (?i).");
        }
        if (construct == Construct.EDGE) {
            if (found.equals("=") && !next.equals(">")) {
                return Optional.of("Compare a clock with <, <=, >= or >. For one instant, write: c >= 5s and c <= 5s");
            }
            if (RELATIONS.contains(previous)) {
                return Optional.of(timeAfter(previous));
            }
            if (found.equals("&") || (found.equals(",") && isTime(previous))) {
                return Optional.of("Join comparisons with 'and'.");
            }
            if (found.equals("|") || found.equals("or")) {
                return Optional.of("Write one edge for each alternative.");
            }
        }
        return switch (found) {
            case ";" -> Optional.of("Lines need no semicolon.");
            case "#" -> Optional.of("A comment starts with //.");
            case "'", "\u201C", "\u201D", "\u2018", "\u2019" -> Optional.of("Use straight double quotes: \"");
            default ->
                Character.isDigit(found.charAt(0)) && !isTime(found)
                        ? Optional.of("A name that starts with a digit needs double quotes.")
                        : Optional.empty();
        };
    }

    private Optional<String> wordHint() {
        if (!Names.isWord(found) && !found.startsWith("\"")) {
            return Optional.empty();
        }
        if (isTime(previous) && isTime(previous + found)) {
            return Optional.of("Write the unit without a space: " + previous + found);
        }
        boolean inBody = construct == Construct.EDGE || construct == Construct.SCENARIO;
        if ((inBody && BLOCK_STARTS.contains(found))
                || found.equals("automaton")
                || found.equals("regex")
                || found.equals("grammar")) {
            return Optional.of("Is a '}' missing before it?");
        }
        if (construct == Construct.LIST && construct.keywords().contains(previous)) {
            return Optional.of("Is there a comma too many, or a name missing, before '" + previous + "'?");
        }
        if (construct == Construct.SYSTEM && found.equals("unit")) {
            return Optional.of("Only a command or a connection has a unit, and it comes before the resolution.");
        }
        if (construct == Construct.SYSTEM && found.equals("resolution") && isTime(previous)) {
            return Optional.of("There is one resolution, and it comes before the tolerance.");
        }
        Optional<String> keyword =
                construct.keywords().contains(found) ? Optional.empty() : Nearest.suggest(found, construct.keywords());
        return keyword.isEmpty() && inBody && expected.isEmpty()
                ? Optional.of("An input is followed by ?, and an output by !.")
                : keyword;
    }

    private static String timeAfter(String token) {
        return "A time must follow '" + token + "', such as 30s, 0.5s or 27. It cannot be negative.";
    }

    private static boolean isTime(String token) {
        return Time.parse(token).isPresent();
    }
}
