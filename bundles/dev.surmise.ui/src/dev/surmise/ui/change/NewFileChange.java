package dev.surmise.ui.change;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.ResourceChange;

/** Creates a file and its folders, and never replaces one. */
public final class NewFileChange extends ResourceChange {
    private final IFile file;
    private final String text;

    /** The platform's own deletion cannot be redone once the file's folder is gone. */
    private final class Removal extends ResourceChange {
        Removal() {
            setValidationMethod(VALIDATE_NOT_DIRTY);
        }

        @Override
        public String getName() {
            return "Delete " + file.getProjectRelativePath();
        }

        @Override
        protected IResource getModifiedResource() {
            return file;
        }

        @Override
        public Change perform(IProgressMonitor monitor) throws CoreException {
            file.delete(IResource.KEEP_HISTORY, monitor);
            return new NewFileChange(file, text);
        }
    }

    public NewFileChange(IFile file, String text) {
        this.file = file;
        this.text = text;
    }

    public static boolean isTaken(IFile file) {
        return file.exists()
                || (file.getLocation() != null && file.getLocation().toFile().exists());
    }

    public String text() {
        return text;
    }

    @Override
    public String getName() {
        return "Create " + file.getProjectRelativePath();
    }

    @Override
    protected IResource getModifiedResource() {
        return file;
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        return isTaken(file)
                ? RefactoringStatus.createFatalErrorStatus(file.getName() + " already exists.")
                : new RefactoringStatus();
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        List<Change> undo = new ArrayList<>(FolderChange.createAll(file.getParent()));
        file.create(new ByteArrayInputStream(text.getBytes(Charset.forName(file.getCharset()))), false, monitor);
        undo.add(0, new Removal());
        return new CompositeChange(getName(), undo.toArray(Change[]::new));
    }
}
