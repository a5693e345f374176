package dev.surmise.lang.internal.scanning;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The statements of a text that may be half typed, and the use of each word.
 *
 * @param code ends with an empty lexeme
 * @param parts the blocks, and what stands between them
 */
public record Scan(
        String text, Lines lines, List<Lexeme> code, List<Span> comments, List<Part> parts, Expected expected) {
    public static Scan of(String text) {
        Lexemes lexemes = Lexemes.of(text);
        Cursor cursor = new Cursor(lexemes.code());
        List<Part> parts = new Scanner(cursor).file();
        return new Scan(text, new Lines(text), lexemes.code(), lexemes.comments(), parts, cursor.expected);
    }

    public Stream<Part> blocks() {
        return parts.stream()
                .filter(it -> it.type() == Part.Type.AUTOMATON
                        || it.type() == Part.Type.REGEX
                        || it.type() == Part.Type.GRAMMAR);
    }

    /** The last block that starts at or before the offset. */
    public Optional<Part> blockAt(int offset) {
        return blocks().filter(it -> it.first().start() <= offset).reduce((first, second) -> second);
    }

    /** The statement of this type that has a character at the offset. */
    public Optional<Part> partAt(int offset, Part.Type type) {
        return all().filter(it -> it.type() == type
                        && it.first().start() <= offset
                        && offset < it.last().end())
                .findFirst();
    }

    /** Every statement, each before its children. */
    public Stream<Part> all() {
        return parts.stream().flatMap(Scan::withChildren);
    }

    /** The lexeme at a cursor. Of two that touch it, a name or keyword wins, and else the second. */
    public Optional<Lexeme> lexemeAt(int offset) {
        return code.stream()
                .filter(it ->
                        it.start() <= offset && offset <= it.end() && !it.text().isEmpty())
                .reduce((first, second) -> first.canBeName && !second.canBeName ? first : second);
    }

    /** The places of the name at a cursor. */
    public List<Lexeme> occurrences(int offset) {
        return lexemeAt(offset)
                .filter(it -> it.use().isName())
                .map(found -> namesLike(found)
                        .filter(it -> it.name().equals(found.name()))
                        .toList())
                .orElse(List.of());
    }

    /** All names of the same kind and scope. */
    public Stream<Lexeme> namesLike(Lexeme name) {
        return name.use() == Use.AUTOMATON || name.use() == Use.REGEX || name.use() == Use.GRAMMAR
                ? code.stream().filter(it -> it.use() == name.use())
                : blockAt(name.start()).stream().flatMap(block -> block.lexemes(name.use()));
    }

    private static Stream<Part> withChildren(Part part) {
        return Stream.concat(Stream.of(part), part.children().stream().flatMap(Scan::withChildren));
    }
}
