package dev.surmise.ui.testgen.change;

import dev.surmise.testgen.SourceFile;
import dev.surmise.ui.change.JavaText;
import dev.surmise.ui.change.NewFileChange;
import dev.surmise.ui.testgen.request.TestFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.text.edits.ReplaceEdit;

/** Writes the tests into their folder, and completes the build path, as one change to undo. */
final class AddTests extends Refactoring {
    private static final String NAME = "Add Generated Tests";

    private final TestFolder folder;
    private final List<SourceFile> files;

    AddTests(TestFolder folder, List<SourceFile> files) {
        this.folder = folder;
        this.files = List.copyOf(files);
    }

    /** Those of some sources whose files hold what was generated. */
    List<IFile> present(List<SourceFile> sources) throws CoreException {
        List<IFile> present = new ArrayList<>();
        for (SourceFile source : sources) {
            IFile file = place(source);
            if (file.exists() && file.readString().equals(text(source))) {
                present.add(file);
            }
        }
        return present;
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
        Optional<String> obstacle = folder.project().exists()
                ? folder.obstacle()
                : Optional.of(folder.project().getElementName() + " is closed or gone.");
        return obstacle.map(RefactoringStatus::createFatalErrorStatus).orElseGet(RefactoringStatus::new);
    }

    @Override
    public CompositeChange createChange(IProgressMonitor monitor) throws CoreException {
        CompositeChange all = new CompositeChange(NAME);
        all.markAsSynthetic();
        for (SourceFile source : files) {
            IFile file = place(source);
            file.refreshLocal(IResource.DEPTH_ZERO, null);
            if (file.exists()) {
                replacement(file, text(source)).ifPresent(all::add);
            } else {
                all.add(new NewFileChange(file, text(source)));
            }
        }
        IJavaProject project = folder.project();
        folder.newEntry()
                .ifPresent(entry -> all.add(new BuildPathChange(
                        project,
                        entry,
                        true,
                        "Make " + folder.path() + " a source folder for tests",
                        "Its classes go to " + entry.getOutputLocation().removeFirstSegments(1) + ".")));
        folder.junitEntry()
                .ifPresent(entry -> all.add(new BuildPathChange(
                        project, entry, true, "Put JUnit 5 on the build path", folder.junitAdvice())));
        return all;
    }

    /** It starts unticked, since the file may hold the user's own work. */
    private static Optional<Change> replacement(IFile file, String text) throws CoreException {
        var change = new TextFileChange(file.getName(), file);
        String old = change.getCurrentContent(null);
        change.setTextType("java");
        change.setEdit(new ReplaceEdit(0, old.length(), text));
        change.setSaveMode(TextFileChange.FORCE_SAVE);
        change.setEnabled(false);
        return old.equals(text) ? Optional.empty() : Optional.of(change);
    }

    private IFile place(SourceFile source) {
        return folder.container().getFile(IPath.forPosix(source.path()));
    }

    /** With the project's line ends, and an escape for each character that its encoding lacks. */
    private String text(SourceFile source) throws CoreException {
        IFile file = place(source);
        return JavaText.encodable(source.text().replace("\n", file.getLineSeparator(true)), file);
    }
}
