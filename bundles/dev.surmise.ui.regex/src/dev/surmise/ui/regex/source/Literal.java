package dev.surmise.ui.regex.source;

import dev.surmise.regex.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.StringLiteral;
import org.eclipse.jdt.core.dom.TextBlock;

/** Changes the value of a string literal or a text block, and keeps the spelling of the rest. */
final class Literal {
    private static final String TRIPLE_QUOTE = "\"\"\"";
    private static final Pattern LINE = Pattern.compile("([^\r\n]*)(\r\n?|\n|\\z)");
    private static final Pattern CHARACTER =
            Pattern.compile("(?s)\\\\(?:u+\\p{XDigit}{4}|[0-3][0-7]{2}|[0-7]{1,2}|.)|.");

    /** Where the code spells one character of the value. */
    private record Place(int start, int end) {}

    private final Piece piece;
    private final String code;
    private final List<Place> places = new ArrayList<>();

    Literal(Piece piece) {
        this.piece = piece;
        code = piece.code();
        if (code.startsWith(TRIPLE_QUOTE)) {
            placeLines();
        } else {
            placeCharacters(1, code.length() - 1);
        }
    }

    /** Empty if the node is no string literal or text block. */
    static Optional<String> valueOf(ASTNode node) {
        if (node instanceof StringLiteral literal) {
            return Optional.of(literal.getLiteralValue());
        }
        return node instanceof TextBlock block ? Optional.of(block.getLiteralValue()) : Optional.empty();
    }

    /** The code for the value after the splices. */
    String with(List<Splice> splices) {
        String value = Splice.apply(splices, piece.value());
        if (!places.isEmpty() && places.size() == piece.value().length()) {
            String edited = Splice.apply(splices.stream().map(this::inCode).toList(), code);
            // An edit may change its neighbours' meaning, as a digit does after an octal escape.
            if (spells(edited, value)) {
                return edited;
            }
        }
        return code.startsWith(TRIPLE_QUOTE) ? block(value) : Strings.quote(value);
    }

    private Splice inCode(Splice splice) {
        String text = escape(splice.text());
        if (splice.start() < splice.end()) {
            return new Splice(
                    places.get(splice.start()).start(),
                    places.get(splice.end() - 1).end(),
                    text);
        }
        boolean startsLine = splice.start() == 0
                || (splice.start() < places.size() && piece.value().charAt(splice.start() - 1) == '\n');
        int at = startsLine
                ? places.get(splice.start()).start()
                : places.get(splice.start() - 1).end();
        return new Splice(at, at, text);
    }

    private void placeLines() {
        Matcher line = LINE.matcher(code).region(0, code.length() - TRIPLE_QUOTE.length());
        line.find();
        for (String stripped :
                code.substring(line.end(), line.regionEnd()).stripIndent().split("\n", -1)) {
            line.find();
            int end = line.start() + line.group(1).stripTrailing().length();
            placeCharacters(end - stripped.length(), end);
            Place last = stripped.isEmpty() ? null : places.get(places.size() - 1);
            if (last != null && code.substring(last.start(), last.end()).equals("\\")) {
                // A backslash at the end joins two lines.
                places.remove(last);
            } else if (!line.group(2).isEmpty()) {
                places.add(new Place(line.start(2), line.end(2)));
            }
        }
    }

    private void placeCharacters(int start, int end) {
        CHARACTER
                .matcher(code)
                .region(start, end)
                .results()
                .forEach(one -> places.add(new Place(one.start(), one.end())));
    }

    private String block(String value) {
        Matcher opening = Pattern.compile("\\R[ \t]*").matcher(code);
        String newLine = opening.find() ? opening.group() : "\n";
        return Stream.of(value.split("\n", -1))
                .map(line -> escape(line).replaceAll("^ | $", "\\\\s"))
                .collect(Collectors.joining(newLine, TRIPLE_QUOTE + newLine, TRIPLE_QUOTE));
    }

    private static String escape(String text) {
        String quoted = Strings.quote(text);
        return quoted.substring(1, quoted.length() - 1);
    }

    private static boolean spells(String code, String value) {
        return valueOf(Snippets.parse(code)).equals(Optional.of(value));
    }
}
