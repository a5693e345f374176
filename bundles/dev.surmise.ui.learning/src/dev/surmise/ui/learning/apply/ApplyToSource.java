package dev.surmise.ui.learning.apply;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.editing.Edits;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.TextEdits;
import dev.surmise.ui.change.ChangeWizard;
import dev.surmise.ui.learning.run.Subject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.swt.widgets.Shell;

/** Writes an automaton into its specification, through a preview and with one Undo. */
public final class ApplyToSource extends Refactoring {
    private static final String NAME = "Apply to Source";

    private final Subject subject;
    private final TimedAutomaton automaton;
    private final boolean confirmed;
    private final TextFileChange change;

    private ApplyToSource(Subject subject, TimedAutomaton automaton, boolean confirmed) {
        this.subject = subject;
        this.automaton = automaton;
        this.confirmed = confirmed;
        change = new TextFileChange(NAME, subject.file());
        change.setTextType(SpecEditors.EXTENSION);
    }

    public static void open(Shell shell, Subject subject, TimedAutomaton automaton, boolean confirmed) {
        ApplyToSource refactoring = new ApplyToSource(subject, automaton, confirmed);
        RefactoringWizard wizard =
                new ChangeWizard(refactoring, RefactoringWizard.PREVIEW_EXPAND_FIRST_NODE, HelpPage.LEARNING) {
                    @Override
                    protected void addUserInputPages() {}

                    /** Two edges must fit side by side, which the default size does not allow. */
                    @Override
                    public IWizardPage getStartingPage() {
                        getShell().setMinimumSize(shell.getSize().x * 3 / 4, shell.getSize().y * 3 / 4);
                        return super.getStartingPage();
                    }
                };
        wizard.setWindowTitle(refactoring.getName());

        try {
            new RefactoringWizardOpenOperation(wizard).run(shell, NAME);
        } catch (InterruptedException cancelled) {
            Thread.interrupted();
        }
    }

    @Override
    public String getName() {
        return confirmed ? NAME : "Apply an Unconfirmed Automaton to Source";
    }

    /** The text is the editor's as it is now, so edits made during the run stay. */
    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) throws CoreException {
        if (!subject.file().exists()) {
            return RefactoringStatus.createFatalErrorStatus(subject.file().getFullPath() + " no longer exists.");
        }
        String before = change.getCurrentContent(monitor);
        try {
            String after = Specifications.update(before, subject.name(), automaton);
            if (after.equals(before)) {
                return RefactoringStatus.createFatalErrorStatus(
                        subject.file().getName() + " already says this. There is nothing to change.");
            }
            change.setEdit(TextEdits.of(Edits.between(before, after)));

            return new RefactoringStatus();
        } catch (BadInputException e) {
            return RefactoringStatus.createFatalErrorStatus(
                    subject.file().getName() + ": " + e.problems().get(0).message());
        }
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return change;
    }
}
