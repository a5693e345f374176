package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** The braces of an automaton or a location, between which lines are added in the author's indentation. */
final class Body {
    final Piece open;
    private final Piece close;
    private final String lineEnding;
    private final @Nullable Body parent;
    private final List<Piece> statements;
    private boolean onOneLine;
    private @Nullable Indents indents;

    private record Indents(String outer, String inner, String step) {}

    Body(Draft draft, EObject element, @Nullable Body parent) {
        List<Piece> code = draft.code(element);
        this.parent = parent;
        lineEnding = draft.lineEnding;
        open = code.stream().filter(it -> it.role() == Role.OPEN).findFirst().orElseThrow();
        close = Piece.last(code);
        statements = element.eContents().stream().map(draft::start).toList();
        onOneLine = code.subList(code.indexOf(open) + 1, code.size()).stream().noneMatch(Piece::startsLine);
    }

    /** Adds a statement on a line of its own, after the anchor and the comments beside that. */
    List<Piece> add(Piece anchor, List<Token> statement, boolean blankLine) {
        unfold();
        Indents own = indents();
        List<Token> lines = new ArrayList<>();
        lines.add(statement.get(0).after(lineEnding.repeat(blankLine ? 2 : 1) + own.inner()));
        for (Token token : statement.subList(1, statement.size())) {
            int deeper = Piece.indentIn(token.before()).length() / Layout.INDENT.length() - 1;
            if (token.role() != Role.END) {
                lines.add(
                        token.breaks() == 0
                                ? token
                                : token.after(
                                        lineEnding + own.inner() + own.step().repeat(deeper)));
            }
        }
        Piece end = anchor;
        while (end.following().role() == Role.COMMENT && !end.following().startsLine()) {
            end = end.following();
        }
        breakBefore(end.following());
        return end.append(lines);
    }

    /** Whether it is written on one line, so that adding to it changes every statement's line. */
    boolean isOnOneLine() {
        return onOneLine;
    }

    private void unfold() {
        if (onOneLine) {
            if (parent != null) {
                parent.unfold();
            }
            statements.forEach(this::breakBefore);
            breakBefore(close);
            onOneLine = false;
        }
    }

    private void breakBefore(Piece piece) {
        if (!piece.startsLine()) {
            Indents own = indents();
            piece.space(lineEnding + (piece.equals(close) ? own.outer() : own.inner()));
        }
    }

    private Indents indents() {
        if (indents == null) {
            String outer = open.indent();
            String usual = parent == null ? Layout.INDENT : parent.indents().step();
            String inner = statements.stream()
                    .filter(Piece::startsLine)
                    .findFirst()
                    .map(Piece::indent)
                    .orElse(outer + usual);
            indents = new Indents(
                    outer, inner, inner.length() > outer.length() ? inner.substring(outer.length()) : usual);
        }
        return Objects.requireNonNull(indents);
    }
}
