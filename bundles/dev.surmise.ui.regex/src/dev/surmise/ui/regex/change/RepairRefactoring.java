package dev.surmise.ui.regex.change;

import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;

/** Puts a repaired regex into its file, and writes its test, as one change to undo. */
public final class RepairRefactoring extends Refactoring {
    public static final String NAME = "Repair Regular Expression";

    private final Subject subject;
    private final long stamp;
    private Result result;
    private boolean withTest;

    public RepairRefactoring(Subject subject) {
        this.subject = subject;
        stamp = subject.file().getModificationStamp();
    }

    public Subject subject() {
        return subject;
    }

    public void setResult(Result result) {
        this.result = result;
    }

    public void setWithTest(boolean withTest) {
        this.withTest = withTest;
    }

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        IFile file = subject.file();
        return file.getModificationStamp() == stamp && file.isSynchronized(IResource.DEPTH_ZERO)
                ? new RefactoringStatus()
                : RefactoringStatus.createFatalErrorStatus(file.getName() + " has changed since the repair began.");
    }

    @Override
    public Change createChange(IProgressMonitor monitor) throws CoreException {
        TextFileChange edit = new TextFileChange(subject.file().getName(), subject.file());
        edit.setTextType(subject.file().getFileExtension());
        CompositeChange change = new CompositeChange(NAME, new Change[] {edit});
        String pattern = result.regex().pattern();
        if (withTest && result.hasChecks()) {
            RegexSite site = subject.site().orElseThrow();
            edit.setEdit(site.testableEditTo(pattern));
            change.add(new RegressionTest(site, result).change());
        } else {
            edit.setEdit(subject.request().rewrite().editTo(pattern));
        }
        change.markAsSynthetic();
        return change;
    }
}
