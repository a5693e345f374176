package dev.surmise.ui.editor.source;

import dev.surmise.ui.editor.text.Lexed;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Pairs braces, but not those in comments and strings. */
public final class Braces extends DefaultCharacterPairMatcher {
    public Braces() {
        super(new char[] {'{', '}'}, IDocumentExtension3.DEFAULT_PARTITIONING, true);
    }

    @Override
    public IRegion match(IDocument document, int offset) {
        return document != null && touchesBrace(document, offset)
                ? super.match(Lexed.of(document).bare(), offset)
                : null;
    }

    @Override
    public IRegion findEnclosingPeerCharacters(IDocument document, int offset, int length) {
        return document == null
                ? null
                : super.findEnclosingPeerCharacters(Lexed.of(document).bare(), offset, length);
    }

    private boolean touchesBrace(IDocument document, int offset) {
        try {
            return (offset > 0 && isMatchedChar(document.getChar(offset - 1)))
                    || (offset < document.getLength() && isMatchedChar(document.getChar(offset)));
        } catch (BadLocationException e) {
            return false;
        }
    }
}
