package dev.surmise.ui.editor.rename;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Span;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.TextEdits;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.text.edits.UndoEdit;
import org.eclipse.ui.IEditorInput;

/** Renames a name and its uses in the editor's text. */
final class Rename extends Refactoring {
    private final Snapshot snapshot;
    private final IDocument document;
    private final IEditorInput input;
    private final String oldName;
    private String newName;
    private List<Edit> edits = List.of();

    private Rename(Snapshot snapshot, IDocument document, IEditorInput input, String oldName) {
        this.snapshot = snapshot;
        this.document = document;
        this.input = input;
        this.oldName = oldName;
        this.newName = oldName;
    }

    static Rename at(Snapshot snapshot, IDocument document, IEditorInput input) throws BadInputException {
        Span name = snapshot.spec().occurrences(snapshot.caret()).stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException("no-name", "There is no declared name here."))
                .span();
        return new Rename(snapshot, document, input, snapshot.text().substring(name.offset(), name.end()));
    }

    String oldName() {
        return oldName;
    }

    void setNewName(String name) {
        newName = name;
    }

    @Override
    public String getName() {
        return "Rename " + oldName;
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        if (!document.get().equals(snapshot.text())) {
            return RefactoringStatus.createFatalErrorStatus(input.getName() + " has changed meanwhile.");
        }
        try {
            edits = snapshot.spec().rename(snapshot.caret(), newName);
            return new RefactoringStatus();
        } catch (BadInputException e) {
            return RefactoringStatus.createFatalErrorStatus(e.getMessage());
        }
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        DocumentChange change = new DocumentChange(input.getName(), document) {
            @Override
            protected Change createUndoChange(UndoEdit edit) {
                return new LocalUndo(super.createUndoChange(edit), input);
            }
        };
        change.setTextType(SpecEditors.EXTENSION);
        change.setEdit(TextEdits.of(edits));
        return change;
    }
}
