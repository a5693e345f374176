package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.editing.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A statement, or what has been typed of one.
 *
 * @param code its lexemes, with those of its children; never empty
 */
public record Part(Type type, State state, List<Lexeme> code, List<Part> children) {
    /** What it is, to judge by its start. */
    public enum Type {
        AUTOMATON,
        SYSTEM,
        LIST,
        LOCATION,
        SCENARIO,
        EDGE,
        STEP,
        REGEX,
        ORACLE,
        MODE,
        /** A list of strings, or one expected result. */
        EXAMPLE,
        GRAMMAR,
        RULE,
        UNKNOWN
    }

    /** Whether it follows the grammar, apart from its children. */
    public enum State {
        WHOLE,
        /** Only the closing brace is missing. */
        UNCLOSED,
        BROKEN
    }

    public Lexeme first() {
        return code.get(0);
    }

    public Lexeme last() {
        return code.get(code.size() - 1);
    }

    public Span span() {
        return Span.between(first().start(), last().end());
    }

    public Stream<Part> children(Type wanted) {
        return children.stream().filter(it -> it.type == wanted && it.state != State.BROKEN);
    }

    /** Its declarations and uses of one kind of name. */
    public Stream<Lexeme> lexemes(Use use) {
        return code.stream().filter(it -> it.use() == use);
    }

    public Stream<Lexeme> declarations(Use use) {
        return lexemes(use).filter(Lexeme::declares);
    }

    /** The name of a block, location or scenario that is not broken. */
    public Lexeme name() {
        return code.stream().filter(Lexeme::declares).findFirst().orElseThrow();
    }

    /** The literal of a regex block that has one. */
    public Optional<Lexeme> pattern() {
        return type == Type.REGEX && code.get(2).is("=") ? Optional.of(code.get(3)) : Optional.empty();
    }

    /** Its code on one line, without comments. */
    public String summary() {
        StringBuilder text = new StringBuilder();
        int end = first().start();
        for (Lexeme lexeme : code) {
            text.append(lexeme.start() > end ? " " : "").append(lexeme.text());
            end = lexeme.end();
        }
        return text.toString();
    }
}
