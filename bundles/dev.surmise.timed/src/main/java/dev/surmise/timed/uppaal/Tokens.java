package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.text.Lines;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words and symbols of a declaration or a label, in UPPAAL's C-like language. */
final class Tokens {
    private static final Pattern TOKEN =
            Pattern.compile("//.*|(?s:/\\*.*?(?:\\*/|\\z))|\\d[\\w.]*|\\w+|[<>=!:]=|&&|\\|\\||\\S");

    private final XmlElement element;
    private final Lines lines;
    private final List<MatchResult> tokens;
    private int index;

    Tokens(XmlElement element) {
        this(
                element,
                new Lines(element.text()),
                TOKEN.matcher(element.text())
                        .results()
                        .filter(it -> !it.group().startsWith("//")
                                && !(it.group().startsWith("/*") && it.group().endsWith("*/")))
                        .toList());
    }

    private Tokens(XmlElement element, Lines lines, List<MatchResult> tokens) {
        this.element = element;
        this.lines = lines;
        this.tokens = tokens;
    }

    boolean atEnd() {
        return index >= tokens.size();
    }

    /** Empty at the end. */
    String peek() {
        return atEnd() ? "" : tokens.get(index).group();
    }

    String next() {
        String token = peek();
        index++;
        return token;
    }

    boolean take(String token) {
        boolean found = peek().equals(token);
        index += found ? 1 : 0;
        return found;
    }

    void expect(String token) throws BadInputException {
        if (!take(token)) {
            throw unexpected();
        }
    }

    void expectEnd() throws BadInputException {
        expect("");
    }

    List<String> words() {
        return tokens.stream().map(MatchResult::group).toList();
    }

    /** Takes all up to the end of a declaration or a function. */
    Tokens statement() {
        int start = index;
        int depth = 0;
        boolean ended = false;
        while (!ended && !atEnd()) {
            String token = next();
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            ended = depth == 0 && (token.equals(";") || token.equals("}"));
        }
        return new Tokens(element, lines, tokens.subList(start, index));
    }

    BadInputException unexpected() {
        return switch (peek()) {
            case "||", "or", "imply" -> unsupported("a disjunction");
            case "!", "not", "!=" -> unsupported("a negation");
            case "'" -> unsupported("a stopwatch");
            case "[" -> unsupported("an array");
            default ->
                refusal(
                        "uppaal.syntax",
                        atEnd() ? "This text ends too early." : "Surmise cannot read '" + shorten(peek()) + "' here.");
        };
    }

    BadInputException unsupported(String construct) {
        return refusal("uppaal.unsupported", "Surmise cannot import " + construct + ": " + shorten(source()));
    }

    BadInputException refusal(String code, String message) {
        return UppaalXml.refusal(
                code,
                tokens.isEmpty()
                        ? element.place()
                        : element.placeOf(
                                tokens.get(Math.min(index, tokens.size() - 1)).start(), lines),
                message);
    }

    private String source() {
        return tokens.isEmpty()
                ? ""
                : element.text()
                        .substring(
                                tokens.get(0).start(),
                                tokens.get(tokens.size() - 1).end());
    }

    private static String shorten(String text) {
        String line = text.replaceAll("\\s+", " ");
        return line.length() > 80 ? line.substring(0, 77) + "..." : line;
    }
}
