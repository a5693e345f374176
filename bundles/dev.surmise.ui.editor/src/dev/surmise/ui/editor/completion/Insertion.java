package dev.surmise.ui.editor.completion;

import dev.surmise.lang.editing.Proposal;
import dev.surmise.ui.Failures;
import dev.surmise.ui.PlainProposal;
import dev.surmise.ui.editor.source.Indentation;
import java.util.Locale;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Point;

/** One line of the completion list. It stays valid while the user types on. */
final class Insertion implements PlainProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {
    private final Proposal proposal;
    private final int textLength;
    private Point selection;

    /** @param textLength of the text that the proposal was made for, which tells how much was typed since */
    Insertion(Proposal proposal, int textLength) {
        this.proposal = proposal;
        this.textLength = textLength;
    }

    /** Whether the name, or the simple name of a class, starts as typed. Case and quotes do not count. */
    static boolean fits(String name, String typed) {
        String start = typed.replace("\"", "").toLowerCase(Locale.ROOT);
        String whole = name.replace("\"", "").toLowerCase(Locale.ROOT);
        return whole.startsWith(start)
                || whole.startsWith(start, whole.lastIndexOf('.') + 1)
                || whole.startsWith(start, whole.lastIndexOf('$') + 1);
    }

    @Override
    public boolean validate(IDocument document, int offset, DocumentEvent event) {
        int start = proposal.replaced().offset();
        try {
            return offset >= start && fits(proposal.label(), document.get(start, offset - start));
        } catch (BadLocationException e) {
            return false;
        }
    }

    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
        IDocument document = viewer.getDocument();
        int start = proposal.replaced().offset();
        int replaced = Math.max(0, proposal.replaced().length() + document.getLength() - textLength);
        try {
            Snippet snippet = proposal.kind() == Proposal.Kind.TEMPLATE
                    ? Snippet.parse(proposal.snippet().replace("\n", Indentation.lineBreak(document, start)))
                    : Snippet.literal(proposal.snippet());
            document.replace(start, replaced, snippet.text());
            selection = snippet.enter(viewer, start);
        } catch (BadLocationException e) {
            Failures.unexpected("The proposal could not be inserted.", e);
        }
    }

    @Override
    public void apply(IDocument document) {
        throw new UnsupportedOperationException("Content assist passes the viewer.");
    }

    @Override
    public Point getSelection(IDocument document) {
        return selection;
    }

    @Override
    public String getDisplayString() {
        return getStyledDisplayString().getString();
    }

    @Override
    public StyledString getStyledDisplayString() {
        StyledString label = new StyledString(proposal.label());
        return proposal.detail().isEmpty()
                ? label
                : label.append(" - " + proposal.detail(), StyledString.QUALIFIER_STYLER);
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}
}
