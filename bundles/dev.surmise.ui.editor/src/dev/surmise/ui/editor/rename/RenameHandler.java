package dev.surmise.ui.editor.rename;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.Changes;
import dev.surmise.ui.editor.text.EditorHandler;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;

/** Alt+Shift+R. */
public final class RenameHandler extends EditorHandler {
    @Override
    protected void run(ITextEditor editor) {
        IDocument document = SpecEditors.document(editor);
        IEditorInput input = editor.getEditorInput();
        Background.request(
                editor,
                "Preparing to rename",
                (snapshot, monitor) -> Rename.at(snapshot, document, input),
                rename -> ask(editor, rename));
    }

    private static void ask(ITextEditor editor, Rename rename) {
        if (!Changes.allowed(editor)) {
            return;
        }
        try {
            new RefactoringWizardOpenOperation(new RenameWizard(rename))
                    .run(editor.getSite().getShell(), "Rename");
        } catch (InterruptedException cancelled) {
            Background.tell(editor, "Nothing was renamed.");
        }
    }
}
