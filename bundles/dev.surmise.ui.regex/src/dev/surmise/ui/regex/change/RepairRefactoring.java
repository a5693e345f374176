package dev.surmise.ui.regex.change;

import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexFinder;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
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
    private long stamp;
    private Result result;
    private boolean withTest;

    public RepairRefactoring(Subject subject) {
        this.subject = subject;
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

    /**
     * Takes in what another program has written to the file. Call it on the UI thread.
     *
     * @throws CoreException with a message for the user, if the file can no longer take the result
     */
    public void catchUp() throws CoreException {
        IFile file = subject.file();
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        if (!file.exists()) {
            throw Failures.refusal(file.getName() + " is gone.");
        }
        IFileBuffer buffer =
                FileBuffers.getTextFileBufferManager().getFileBuffer(file.getFullPath(), LocationKind.IFILE);
        if (buffer != null && !buffer.isSynchronized()) {
            if (buffer.isDirty()) {
                throw Failures.refusal(file.getName() + " has changed on disk, and its editor has unsaved changes.");
            }
            // An editor's own reload may come later.
            buffer.revert(null);
        }
        subject.request().rewrite().editTo(result.regex().pattern());
        stamp = file.getModificationStamp();
    }

    /** Whether the file is as it was at {@link #catchUp}. */
    public boolean isCurrent() {
        return subject.file().getModificationStamp() == stamp && subject.file().isSynchronized(IResource.DEPTH_ZERO);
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
        return isCurrent()
                ? new RefactoringStatus()
                : RefactoringStatus.createFatalErrorStatus(
                        subject.file().getName() + " has just changed. Go back, and try again.");
    }

    @Override
    public Change createChange(IProgressMonitor monitor) throws CoreException {
        TextFileChange edit = new TextFileChange(subject.file().getName(), subject.file());
        edit.setTextType(subject.file().getFileExtension());
        CompositeChange change = new CompositeChange(NAME, new Change[] {edit});
        String pattern = result.regex().pattern();
        if (withTest && result.hasChecks()) {
            RegexSite site = RegexFinder.findAgain(subject.site().orElseThrow());
            edit.setEdit(site.testableEditTo(pattern));
            change.add(new RegressionTest(site, result).change());
        } else {
            edit.setEdit(subject.request().rewrite().editTo(pattern));
        }
        change.markAsSynthetic();
        return change;
    }
}
