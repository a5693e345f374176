package dev.surmise.ui.editor.text;

import dev.surmise.lang.editing.Edit;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.TextEdits;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Applies the language's edits to an editor. */
public final class Changes {
    private Changes() {}

    /** Whether the text may change. For a read-only file, this asks the user. */
    public static boolean allowed(ITextEditor editor) {
        return editor instanceof ITextEditorExtension2 guarded
                ? guarded.validateEditorInputState()
                : editor.isEditable();
    }

    /** One Undo takes all the edits back. */
    public static void apply(ITextEditor editor, List<Edit> edits) {
        if (edits.isEmpty() || !allowed(editor)) {
            return;
        }
        IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
        target.beginCompoundChange();
        try {
            new RewriteSessionEditProcessor(SpecEditors.document(editor), TextEdits.of(edits), TextEdit.NONE)
                    .performEdits();
        } catch (BadLocationException e) {
            Failures.unexpected("The text could not be changed.", e);
        } finally {
            target.endCompoundChange();
        }
    }
}
