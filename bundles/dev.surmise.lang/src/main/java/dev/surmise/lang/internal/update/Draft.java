package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.SourceTokens;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.syntax.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** A text that is being edited token by token. It gives out no comment, so no edit can lose one. */
final class Draft {
    final String lineEnding;
    private final Piece first;
    private final NavigableMap<Integer, Piece> codeByOffset = new TreeMap<>();

    Draft(Document document) {
        List<Token> tokens = SourceTokens.of(document);
        lineEnding = Token.lineEnding(tokens);
        first = new Piece(tokens.get(0));
        first.append(tokens.subList(1, tokens.size()));
        int offset = 0;
        for (Piece piece = first; piece != null; piece = piece.next) {
            offset += piece.token.before().length();
            if (piece.role() != Role.COMMENT) {
                codeByOffset.put(offset, piece);
            }
            offset += piece.token.text().length();
        }
    }

    /** The pieces that an element was written with. */
    List<Piece> code(EObject element) {
        INode node = NodeModelUtils.getNode(element);
        return new ArrayList<>(
                codeByOffset.subMap(node.getOffset(), node.getEndOffset()).values());
    }

    Piece start(EObject element) {
        return codeByOffset
                .ceilingEntry(NodeModelUtils.getNode(element).getOffset())
                .getValue();
    }

    String text() {
        List<Token> kept = new ArrayList<>();
        for (Piece piece = first; piece != null; piece = piece.next) {
            if (piece.removed) {
                closeGap(piece.token, piece.following());
            } else {
                boolean fuses = !kept.isEmpty() && wouldFuse(kept.get(kept.size() - 1), piece.token);
                kept.add(fuses ? piece.token.after(" ") : piece.token);
            }
        }
        return Token.join(kept);
    }

    /** Leaves no empty line where a line was removed, and keeps a blank line that was on either side of it. */
    private static void closeGap(Token removed, Piece next) {
        String space = removed.before();
        if (removed.breaks() == 0) {
            if (next.token.before().isEmpty() && (next.removed || next.role() != Role.ATTACHED)) {
                next.space(space);
            }
        } else if (!next.startsLine()) {
            next.space(space);
        } else if (removed.breaks() > next.token.breaks() && (next.removed || next.role() != Role.CLOSE)) {
            next.space(space.substring(0, space.length() - Piece.indentIn(space).length()) + next.indent());
        }
    }

    private static boolean wouldFuse(Token left, Token right) {
        if (!right.before().isEmpty() || right.text().isEmpty() || left.role() == Role.COMMENT) {
            return false;
        }
        return left.text().equals("/") ? right.role() == Role.COMMENT : isWord(left) && isWord(right);
    }

    private static boolean isWord(Token token) {
        return "\"{}?!,./<>-=#".indexOf(token.text().charAt(0)) < 0;
    }
}
