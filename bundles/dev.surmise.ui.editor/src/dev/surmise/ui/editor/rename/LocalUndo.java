package dev.surmise.ui.editor.rename;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ui.IEditorInput;

/** An undo that names the one editor input it affects. Without that, Ctrl+Z would warn of changes to other files. */
final class LocalUndo extends Change {
    private final Change undo;
    private final IEditorInput input;

    LocalUndo(Change undo, IEditorInput input) {
        this.undo = undo;
        this.input = input;
    }

    @Override
    public Object[] getAffectedObjects() {
        return new Object[] {input};
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        return new LocalUndo(undo.perform(monitor), input);
    }

    @Override
    public String getName() {
        return undo.getName();
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {
        undo.initializeValidationData(monitor);
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
        return undo.isValid(monitor);
    }

    @Override
    public Object getModifiedElement() {
        return undo.getModifiedElement();
    }
}
