package dev.surmise.ui.testgen.change;

import dev.surmise.ui.JavaProjects;
import dev.surmise.ui.change.FolderChange;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/** Puts an entry on a project's build path, or takes it off again. */
public final class BuildPathChange extends Change {
    private final IJavaProject project;
    private final IClasspathEntry entry;
    private final boolean add;
    private final String name;
    private final String explanation;

    BuildPathChange(IJavaProject project, IClasspathEntry entry, boolean add, String name, String explanation) {
        this.project = project;
        this.entry = entry;
        this.add = add;
        this.name = name;
        this.explanation = explanation;
    }

    String explanation() {
        return explanation;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public IJavaProject getModifiedElement() {
        return project;
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {
        // It works on whatever the build path is by then.
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        return project.exists()
                ? new RefactoringStatus()
                : RefactoringStatus.createFatalErrorStatus(project.getElementName() + " is closed or gone.");
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        List<Change> undo = new ArrayList<>(List.of(new BuildPathChange(project, entry, !add, name, explanation)));
        if (add && entry.getEntryKind() == IClasspathEntry.CPE_SOURCE) {
            undo.addAll(FolderChange.createAll(
                    project.getProject().getWorkspace().getRoot().getFolder(entry.getPath())));
        }
        if (add) {
            JavaProjects.put(project, entry);
        } else {
            JavaProjects.remove(project, entry.getPath());
        }
        return new CompositeChange(name, undo.toArray(Change[]::new));
    }
}
