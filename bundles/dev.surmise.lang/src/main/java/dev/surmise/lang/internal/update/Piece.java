package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A token in a {@link Draft}, linked to its neighbours. */
final class Piece {
    Token token;
    boolean removed;

    @Nullable
    Piece previous;

    @Nullable
    Piece next;

    Piece(Token token) {
        this.token = token;
    }

    static Piece last(List<Piece> pieces) {
        return pieces.get(pieces.size() - 1);
    }

    /** Every piece but the draft's end has one. */
    Piece following() {
        return Objects.requireNonNull(next);
    }

    Role role() {
        return token.role();
    }

    boolean startsLine() {
        return previous == null || token.breaks() > 0;
    }

    void space(String before) {
        token = token.after(before);
    }

    void remove() {
        removed = true;
    }

    /** Inserts tokens right behind this one. */
    List<Piece> append(List<Token> tokens) {
        List<Piece> added = new ArrayList<>();
        Piece anchor = this;
        for (Token it : tokens) {
            Piece piece = new Piece(it);
            piece.previous = anchor;
            piece.next = anchor.next;
            if (anchor.next != null) {
                anchor.next.previous = piece;
            }
            anchor.next = piece;
            added.add(piece);
            anchor = piece;
        }
        return added;
    }

    /** The indentation of the line that it is on. */
    String indent() {
        Piece first = this;
        while (!first.startsLine()) {
            first = Objects.requireNonNull(first.previous);
        }
        return indentIn(first.token.before());
    }

    /** How long its line is, up to its end. */
    int endColumn() {
        int column = 0;
        Piece piece = this;
        while (!piece.startsLine()) {
            column += piece.token.before().length() + piece.token.text().length();
            piece = Objects.requireNonNull(piece.previous);
        }
        return column + piece.indent().length() + piece.token.text().length();
    }

    static String indentIn(String space) {
        int start = space.length();
        while (start > 0 && (space.charAt(start - 1) == ' ' || space.charAt(start - 1) == '\t')) {
            start--;
        }
        return space.substring(start);
    }
}
