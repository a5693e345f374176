package dev.surmise.regex.internal.syntax;

import dev.surmise.regex.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the parts of a pattern that {@link Pattern} has already accepted, so it has no errors to report. */
final class Parser {
    private static final Pattern OPENING =
            Pattern.compile("\\((?:\\?(?:(?<look><?[=!])|(?<atomic>>)|<\\w+>|(?<flags>[a-zA-Z-]*)(?<end>[:)])))?");
    private static final Pattern QUANTIFIER =
            Pattern.compile("(?:(?<sign>[*+?])|\\{(?<min>\\d+)\\s*(?<comma>,\\s*(?<max>\\d*))?\\s*})(?<suffix>[?+]?)");
    private static final Pattern MARK = Pattern.compile(
            "(?<beginning>\\^|\\\\[AG])|(?<end>\\$|\\\\[zZ])|(?<boundary>\\\\b\\{g}|\\\\[bB])|\\\\(?:[1-9]\\d*|k<\\w+>|[RX])");
    private static final Pattern CHARACTER = Pattern.compile(
            "(?s)\\\\(?:[pPxN]\\{[^}]*}|[pPc].|x..|u[dD][89abAB]..\\\\u[dD][c-fC-F]..|u....|0[0-3][0-7]{2}|0[0-7]{1,2}|.)|.");
    private static final Pattern QUOTATION = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)");
    private static final Pattern COMMENTS = Pattern.compile("(?:\\s|#.*)++");

    private static final Pattern BEYOND = Pattern.compile(
            "\\\\x\\{0*(\\p{XDigit}{5,6})}|\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})|[\\x{10000}-\\x{10FFFF}]");

    private final List<Optional<Node>> captures = new ArrayList<>();
    private final String pattern;
    private int position;
    private String flags = "";
    private boolean comments;
    private boolean regular = true;

    Parser(String pattern) {
        this.pattern = pattern;
    }

    boolean isRegular() {
        return regular;
    }

    Node choice() {
        int start = position;
        List<Node> branches = new ArrayList<>(List.of(sequence()));
        while (pattern.startsWith("|", position)) {
            position++;
            branches.add(sequence());
        }
        return new Node.Choice(start, position, List.copyOf(branches));
    }

    private Node sequence() {
        int start = position;
        List<Node> items = new ArrayList<>();
        while (position < pattern.length() && "|)".indexOf(pattern.charAt(position)) < 0) {
            int at = position;
            Optional<Matcher> quantifier = take(QUANTIFIER);
            if (quantifier.isPresent()) {
                repeatLast(items, quantifier.get(), at);
            } else if (comments && take(COMMENTS).isPresent()) {
                regular &= !QUANTIFIER
                        .matcher(pattern)
                        .region(position, pattern.length())
                        .lookingAt();
                items.add(new Node.Mark(at, position, Node.Kind.NOTHING));
            } else {
                take(QUOTATION).ifPresentOrElse(quotation -> quote(items, quotation), () -> items.add(item()));
            }
        }
        return new Node.Sequence(start, position, List.copyOf(items));
    }

    private void repeatLast(List<Node> items, Matcher quantifier, int at) {
        Node body = items.isEmpty() ? new Node.Mark(at, at, Node.Kind.NOTHING) : items.remove(items.size() - 1);
        String sign = quantifier.group("sign");
        int min = sign == null ? Integer.parseInt(quantifier.group("min")) : sign.equals("+") ? 1 : 0;
        int max;
        if (sign != null) {
            max = sign.equals("?") ? 1 : Node.Repeat.UNBOUNDED;
        } else if (quantifier.group("comma") == null) {
            max = min;
        } else {
            max = quantifier.group("max").isEmpty() ? Node.Repeat.UNBOUNDED : Integer.parseInt(quantifier.group("max"));
        }
        regular &=
                !quantifier.group("suffix").equals("+") && !(body instanceof Node.Repeat || body instanceof Node.Mark);
        items.add(new Node.Repeat(body.start(), position, body, min, max, quantifier.group("suffix")));
    }

    /** The end of the quotation goes with its last character, which is what a quantifier after it repeats. */
    private void quote(List<Node> items, Matcher quotation) {
        items.add(new Node.Mark(
                quotation.start(), quotation.group(1).isEmpty() ? position : quotation.start(1), Node.Kind.NOTHING));
        for (int at = quotation.start(1); at < quotation.end(1); ) {
            int c = pattern.codePointAt(at);
            int next = at + Character.charCount(c);
            items.add(atom(at, next == quotation.end(1) ? position : next, "\\x{" + Integer.toHexString(c) + "}"));
            at = next;
        }
    }

    private Node item() {
        int start = position;
        Optional<Node> special =
                take(OPENING).map(this::group).or(() -> take(MARK).map(this::mark));
        if (special.isPresent()) {
            return special.get();
        }
        if (pattern.charAt(position) == '[') {
            skipClass();
        } else {
            position = peek(CHARACTER).orElseThrow().end();
        }
        return atom(start, position, pattern.substring(start, position));
    }

    private Node atom(int start, int end, String text) {
        boolean plain = flags.isEmpty() && text.length() == 1 && !text.equals(".");
        List<Integer> beyond = BEYOND.matcher(text)
                .results()
                .map(Parser::codePoint)
                .filter(Character::isSupplementaryCodePoint)
                .toList();
        // With comments on, a token may have spaces in places that this parser does not expect.
        boolean whole = plain || Acceptor.of(flags + text + "+", Mode.MATCHES).isPresent();
        regular &= whole && beyond.isEmpty();
        CharSet set = plain
                ? CharSet.of(text.charAt(0))
                : whole ? CharSet.matching(flags + text) : CharSet.of(IntStream.empty());
        return new Node.Atom(start, end, set, beyond);
    }

    private static int codePoint(MatchResult named) {
        if (named.group(1) != null) {
            return Integer.parseInt(named.group(1), 16);
        }
        return named.group(2) == null
                ? named.group().codePointAt(0)
                : Character.toCodePoint(
                        (char) Integer.parseInt(named.group(2), 16), (char) Integer.parseInt(named.group(3), 16));
    }

    private Node mark(Matcher mark) {
        Node.Kind kind = Node.Kind.UNKNOWN_TEXT;
        if (mark.group("beginning") != null) {
            kind = Node.Kind.BEGINNING;
        } else if (mark.group("end") != null) {
            kind = Node.Kind.END;
        } else if (mark.group("boundary") != null) {
            kind = Node.Kind.BOUNDARY;
        }
        regular &= kind == Node.Kind.BEGINNING || kind == Node.Kind.END;
        int number = mark.group().matches("\\\\[1-9]") ? mark.group().charAt(1) - '1' : captures.size();
        return new Node.Mark(
                mark.start(), position, kind, number < captures.size() ? captures.get(number) : Optional.empty());
    }

    private Node group(Matcher opening) {
        String outerFlags = flags;
        boolean outerComments = comments;
        String own = opening.group("flags");
        if (own != null && !own.isEmpty()) {
            flags += "(?" + own + ")";
            comments = own.contains("x") ? !own.matches(".*-.*x.*") : comments;
        }
        if (")".equals(opening.group("end"))) {
            return new Node.Mark(opening.start(), position, Node.Kind.NOTHING);
        }
        boolean capturing = own == null && opening.group("look") == null && opening.group("atomic") == null;
        int number = captures.size();
        if (capturing) {
            captures.add(Optional.empty());
        }
        Node body = choice();
        if (capturing) {
            captures.set(number, Optional.of(body));
        }
        position = Math.min(pattern.length(), position + 1);
        flags = outerFlags;
        comments = outerComments;
        regular &= opening.group("look") == null && opening.group("atomic") == null;
        return new Node.Group(opening.start(), position, body, opening.group("look") != null);
    }

    private void skipClass() {
        position += pattern.startsWith("[^", position) ? 2 : 1;
        for (boolean first = true;
                position < pattern.length() && (first || pattern.charAt(position) != ']');
                first = false) {
            if (pattern.charAt(position) == '[') {
                skipClass();
            } else {
                position = peek(QUOTATION)
                        .or(() -> comments ? peek(COMMENTS) : Optional.empty())
                        .or(() -> peek(CHARACTER))
                        .orElseThrow()
                        .end();
            }
        }
        position = Math.min(pattern.length(), position + 1);
    }

    private Optional<Matcher> peek(Pattern token) {
        return Optional.of(token.matcher(pattern).region(position, pattern.length()))
                .filter(Matcher::lookingAt);
    }

    private Optional<Matcher> take(Pattern token) {
        Optional<Matcher> found = peek(token);
        found.ifPresent(matcher -> position = matcher.end());
        return found;
    }
}
