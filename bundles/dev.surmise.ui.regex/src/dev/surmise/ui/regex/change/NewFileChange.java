package dev.surmise.ui.regex.change;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.DeleteResourceChange;
import org.eclipse.ltk.core.refactoring.resource.ResourceChange;
import org.eclipse.ui.dialogs.ContainerGenerator;

/** Creates a file and its folders, and never replaces one. */
final class NewFileChange extends ResourceChange {
    private final IFile file;
    private final String text;

    NewFileChange(IFile file, String text) {
        this.file = file;
        this.text = text;
    }

    static boolean isTaken(IFile file) {
        return file.exists() || file.getLocation().toFile().exists();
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
        new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
        file.create(new ByteArrayInputStream(text.getBytes(Charset.forName(file.getCharset()))), false, monitor);
        return new DeleteResourceChange(file.getFullPath(), true);
    }
}
