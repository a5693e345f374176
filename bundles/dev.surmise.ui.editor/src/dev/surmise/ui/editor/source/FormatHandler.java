package dev.surmise.ui.editor.source;

import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.Changes;
import dev.surmise.ui.editor.text.EditorHandler;
import org.eclipse.ui.texteditor.ITextEditor;

/** Ctrl+Shift+F. */
public final class FormatHandler extends EditorHandler {
    @Override
    protected void run(ITextEditor editor) {
        Background.request(
                editor,
                "Formatting",
                (snapshot, monitor) -> snapshot.spec().format(),
                edits -> Changes.apply(editor, edits));
    }
}
