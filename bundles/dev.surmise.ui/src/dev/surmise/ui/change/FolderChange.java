package dev.surmise.ui.change;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.ResourceChange;

/** Creates a folder, or removes it again unless something has been put into it since. */
public final class FolderChange extends ResourceChange {
    private final IFolder folder;
    private final boolean create;

    private FolderChange(IFolder folder, boolean create) {
        this.folder = folder;
        this.create = create;
    }

    /** Creates what is missing of a path, and returns the changes that undo this, in their order. */
    public static List<Change> createAll(IContainer container) throws CoreException {
        List<Change> undo = new ArrayList<>();
        if (container instanceof IFolder folder && !folder.exists()) {
            undo.addAll(createAll(folder.getParent()));
            undo.add(0, new FolderChange(folder, true).perform(null));
        }
        return undo;
    }

    @Override
    public String getName() {
        return (create ? "Create " : "Remove ") + folder.getProjectRelativePath();
    }

    @Override
    protected IResource getModifiedResource() {
        return folder;
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        folder.refreshLocal(IResource.DEPTH_ONE, null);
        if (create && !folder.exists()) {
            folder.create(false, true, monitor);
        } else if (!create && folder.exists() && folder.members(IContainer.INCLUDE_HIDDEN).length == 0) {
            folder.delete(false, monitor);
        }
        return new FolderChange(folder, !create);
    }
}
