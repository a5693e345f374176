package dev.surmise.ui;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;

/** Finds the editors of specifications, and what they hold. */
public final class SpecEditors {
    public static final String CONTENT_TYPE = "dev.surmise.ui.specification";
    public static final String EXTENSION = "surmise";

    private SpecEditors() {}

    /** The part as a text editor, if it edits a specification. The part may be null. */
    public static Optional<ITextEditor> of(IWorkbenchPart part) {
        return part instanceof IEditorPart editor
                        && editor.getEditorInput().getName().endsWith("." + EXTENSION)
                ? Optional.ofNullable(editor.getAdapter(ITextEditor.class))
                : Optional.empty();
    }

    public static IDocument document(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }

    /** Empty for a file outside the workspace. */
    public static Optional<IFile> file(ITextEditor editor) {
        return Optional.ofNullable(editor.getEditorInput().getAdapter(IFile.class));
    }

    /** Saves the editor for a launch. Empty if it could not, or if the file is in no project, which the user is told. */
    public static Optional<IFile> savedFile(ITextEditor editor, String refusalTitle) {
        Optional<IFile> file = file(editor);
        if (file.isEmpty()) {
            Failures.tell(refusalTitle, "Put the file into a project first, so that its system can be found.");
        }
        return file.filter(it -> editor.getSite().getPage().saveEditor(editor, false) && !editor.isDirty());
    }

    /** Opens a marker's file for a quick fix. Empty if that fails, which the user is told. */
    public static Optional<ITextEditor> open(IMarker marker) {
        try {
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
            return of(IDE.openEditor(page, (IFile) marker.getResource()));
        } catch (PartInitException e) {
            Failures.unexpected(marker.getResource().getName() + " could not be opened.", e);
            return Optional.empty();
        }
    }

    public static int caret(ITextEditor editor) {
        return editor.getSelectionProvider().getSelection() instanceof ITextSelection text ? text.getOffset() : 0;
    }
}
