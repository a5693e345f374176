package dev.surmise.ui.editor.source;

import dev.surmise.ui.Failures;
import dev.surmise.ui.editor.text.Lexed;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;

/** Indents as the formatter does: after an opening brace, before a closing one, and for Tab. */
public final class Indentation implements IAutoEditStrategy {
    private static final String LEVEL = "  ";

    /** A line break of the document's kind, and the blanks that start the offset's line. */
    public static String lineBreak(IDocument document, int offset) throws BadLocationException {
        return TextUtilities.getDefaultLineDelimiter(document) + indent(document, offset);
    }

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        try {
            if (TextUtilities.equals(document.getLegalLineDelimiters(), command.text) >= 0) {
                breakLine(document, command);
            } else if ("}".equals(command.text)
                    && before(document, command.offset).isBlank()) {
                alignWithOpening(document, command);
            } else if ("\t".equals(command.text)) {
                command.text = LEVEL;
            }
        } catch (BadLocationException e) {
            Failures.unexpected("The line could not be indented.", e);
        }
    }

    private static void breakLine(IDocument document, DocumentCommand command) throws BadLocationException {
        String lineBreak = lineBreak(document, command.offset);
        command.text = lineBreak;
        if (before(document, command.offset).contains("{")) {
            int opening = opening(document, command.offset);
            if (opening >= 0 && document.getLineOfOffset(opening) == document.getLineOfOffset(command.offset)) {
                command.text += LEVEL;
                int next = command.offset + command.length;
                if (next < document.getLength() && document.getChar(next) == '}') {
                    command.caretOffset = command.offset + command.text.length();
                    command.shiftsCaret = false;
                    command.text += lineBreak;
                }
            }
        }
    }

    private static void alignWithOpening(IDocument document, DocumentCommand command) throws BadLocationException {
        int opening = opening(document, command.offset);
        if (opening >= 0) {
            int blanks = before(document, command.offset).length();
            command.offset -= blanks;
            command.length += blanks;
            command.text = indent(document, opening) + "}";
        }
    }

    /** The innermost brace that is open at the offset, or -1. */
    private static int opening(IDocument document, int offset) throws BadLocationException {
        IDocument bare = Lexed.of(document).bare();
        int depth = 1;
        for (int at = offset - 1; at >= 0; at--) {
            depth += switch (bare.getChar(at)) {
                case '}' -> 1;
                case '{' -> -1;
                default -> 0;
            };
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }

    private static String indent(IDocument document, int offset) throws BadLocationException {
        String before = before(document, offset);
        return before.substring(0, before.length() - before.stripLeading().length());
    }

    private static String before(IDocument document, int offset) throws BadLocationException {
        int start = document.getLineInformationOfOffset(offset).getOffset();
        return document.get(start, offset - start);
    }
}
