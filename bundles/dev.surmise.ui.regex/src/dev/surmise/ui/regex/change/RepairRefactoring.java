package dev.surmise.ui.regex.change;

import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.core.resources.IFile;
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

    private final RegexSite site;
    private Result result;
    private boolean withTest;

    public RepairRefactoring(RegexSite site) {
        this.site = site;
    }

    public RegexSite site() {
        return site;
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
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) throws CoreException {
        return site.source().equals(site.unit().getSource())
                ? new RefactoringStatus()
                : RefactoringStatus.createFatalErrorStatus(
                        site.unit().getElementName() + " has changed since the repair began.");
    }

    @Override
    public Change createChange(IProgressMonitor monitor) throws CoreException {
        TextFileChange edit = new TextFileChange(
                site.unit().getElementName(), (IFile) site.unit().getResource());
        edit.setTextType("java");
        edit.setEdit(site.editTo(result.regex().pattern()));
        CompositeChange change = new CompositeChange(NAME, new Change[] {edit});
        if (withTest && result.hasStrings()) {
            change.add(new RegressionTest(site, result).change());
        }
        change.markAsSynthetic();
        return change;
    }
}
