package dev.surmise.lang.internal.editing;

import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.JavaReference;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.Symbol;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The structure of a text, for finding one's way in it. */
public final class Outline {
    private Outline() {}

    public static List<Symbol> symbols(Scan scan) {
        return scan.blocks().flatMap(Outline::symbols).toList();
    }

    public static List<Span> folds(Scan scan) {
        Lines lines = scan.lines();
        Stream<Span> bodies = scan.all().filter(it -> !it.children().isEmpty()).map(Part::span);
        return Stream.concat(bodies, scan.comments().stream())
                .filter(it -> lines.lineOf(it.offset()) < lines.lineOf(it.end()))
                .sorted(Comparator.comparingInt(Span::offset))
                .toList();
    }

    public static Optional<JavaReference> javaReference(Scan scan, int offset) {
        List<Lexeme> segments = scan.blockAt(offset)
                .flatMap(block -> Stream.concat(block.children(Part.Type.SYSTEM), block.children(Part.Type.ORACLE))
                        .filter(it -> it.type() == Part.Type.SYSTEM || it.span().touches(offset))
                        .findFirst())
                .map(system -> system.lexemes(Use.CLASS).toList())
                .orElse(List.of());
        if (segments.isEmpty()) {
            return Optional.empty();
        }
        String className = segments.stream().map(Lexeme::name).collect(Collectors.joining("."));
        Span span = Span.between(
                segments.get(0).start(), segments.get(segments.size() - 1).end());
        Optional<Lexeme> method = scan.lexemeAt(offset).filter(it -> it.use() == Use.METHOD);
        if (method.isPresent()) {
            return method.map(it -> new JavaReference(className, Optional.empty(), Optional.of(it.name()), it.span()));
        }
        return span.touches(offset)
                ? Optional.of(new JavaReference(className, Optional.empty(), span))
                : scan.lexemeAt(offset)
                        .filter(it -> it.use() == Use.INPUT)
                        .map(it -> new JavaReference(className, Optional.of(it.name()), it.span()));
    }

    private static Stream<Symbol> symbols(Part part) {
        if (part.type() == Part.Type.LIST) {
            return part.code().stream()
                    .filter(Lexeme::declares)
                    .map(it -> new Symbol(it.name(), it.use().word(), kind(it), it.span(), it.span(), List.of()));
        }
        if (part.state() == Part.State.BROKEN || part.type() == Part.Type.STEP || part.type() == Part.Type.MODE) {
            return Stream.empty();
        }
        if (part.type() == Part.Type.SYSTEM || part.type() == Part.Type.ORACLE) {
            String keyword = part.first().text();
            String name = part.summary().substring(keyword.length()).strip();
            return Stream.of(new Symbol(name, keyword, Symbol.Kind.SYSTEM, part.span(), part.span(), List.of()));
        }
        if (part.type() == Part.Type.EDGE || part.type() == Part.Type.EXAMPLE) {
            Symbol.Kind kind = Symbol.Kind.valueOf(part.type().name());
            return Stream.of(new Symbol(part.summary(), "", kind, part.span(), part.span(), List.of()));
        }
        Lexeme name = part.name();
        return Stream.of(new Symbol(
                name.name(),
                part.pattern().map(Lexeme::text).orElse(marks(part)),
                kind(name),
                part.span(),
                name.span(),
                part.children().stream().flatMap(Outline::symbols).toList()));
    }

    private static String marks(Part part) {
        return part.code().stream()
                .takeWhile(it -> it.isKeyword("initial") || it.isKeyword("accepting"))
                .map(Lexeme::text)
                .collect(Collectors.joining(", "));
    }

    private static Symbol.Kind kind(Lexeme name) {
        return Symbol.Kind.valueOf(name.use().name());
    }
}
