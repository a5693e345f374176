package dev.surmise.ui.testgen.wizard;

import dev.surmise.ui.SourceFolders;
import dev.surmise.ui.testgen.request.TestFolder;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The field for the test folder. All dialogs share its memory for a project. */
public final class FolderField {
    private static final String KEY = "folder";
    /** Names the project itself, which may be its source folder. */
    private static final String TOP = ".";

    private final IJavaProject project;
    private final Memory memory;
    private final List<String> folders;
    private final String proposal;
    private Combo combo;

    public FolderField(IJavaProject project) throws JavaModelException {
        this.project = project;
        memory = memory(project);
        folders = SourceFolders.of(project).stream()
                .map(it -> text(it.getResource().getProjectRelativePath()))
                .toList();
        proposal = memory.get(KEY)
                .filter(folders::contains)
                .orElse(text(TestFolder.proposal(project).path()));
    }

    static Memory memory(IJavaProject project) {
        return new Memory("Tests of " + project.getElementName());
    }

    public void create(Composite form, Runnable changed) {
        combo = FormPage.combo(form, "Test fol&der:", SWT.DROP_DOWN, folders);
        combo.setText(proposal);
        combo.addModifyListener(event -> changed.run());
    }

    public TestFolder value() {
        IPath path = IPath.fromOSString(combo.getText().strip()).removeTrailingSeparator();
        return new TestFolder(project, path.toString().equals(TOP) ? IPath.EMPTY : path);
    }

    public Optional<String> error() throws JavaModelException {
        return combo.getText().isBlank() ? Optional.of("Enter a folder for the tests.") : value().obstacle();
    }

    public void remember() {
        memory.put(KEY, text(value().path()));
    }

    private static String text(IPath path) {
        return path.isEmpty() ? TOP : path.toString();
    }
}
