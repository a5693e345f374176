package dev.surmise.ui.editor.navigation;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.EditorHandler;
import org.eclipse.ui.texteditor.ITextEditor;

/** F3. The Generic Editor's own would look for the declaration on the UI thread. */
public final class OpenDeclarationHandler extends EditorHandler {
    @Override
    protected void run(ITextEditor editor) {
        Declarations.open(editor, SpecEditors.caret(editor));
    }
}
