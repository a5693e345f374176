package dev.surmise.ui.contracts.wizard;

import dev.surmise.contracts.Classifier;
import dev.surmise.core.BadInputException;
import dev.surmise.ui.Failures;
import dev.surmise.ui.Forms;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IType;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Whether a network is trained or read, and its file. */
final class NetworkFields {
    static final String EXTENSION = ".network";

    private static final String KEY = "network";
    private static final String NONE = "None";
    private static final String TRAIN = "Train one on the trusted methods, and save it";
    private static final String USE = "Use a saved one";

    private final IProject project;
    private final Memory memory;
    private final Combo choice;
    private final Text path;

    NetworkFields(Composite form, IType type, Memory memory, Consumer<Text> browse, Runnable changed) {
        this.memory = memory;
        project = type.getJavaProject().getProject();
        choice = FormPage.combo(form, "&Network:", SWT.READ_ONLY, List.of(NONE, TRAIN, USE));
        choice.setToolTipText("A network may tell broken objects from valid ones where no readable invariant does");
        choice.select(0);
        Composite row = Forms.row(FormPage.label(form, "Network fi&le:"), 2);
        path = Forms.field(row);
        path.setText(memory.get(KEY).orElse(type.getElementName() + EXTENSION));
        path.addModifyListener(event -> changed.run());
        Forms.button(row, "&Browse…", () -> browse.accept(path));
        FormPage.showField(row, false);
        choice.addListener(SWT.Selection, event -> {
            FormPage.showField(row, !is(NONE));
            changed.run();
        });
    }

    Optional<String> error(boolean allTrusted) {
        if (is(USE) && allTrusted) {
            return Optional.of("A saved network only searches for breaches, so untick a method under Trust.");
        }
        if (is(USE) && file().filter(IFile::exists).isEmpty()) {
            return Optional.of("Enter the file of a saved network in " + project.getName() + ".");
        }
        return is(TRAIN) && file().isEmpty()
                ? Optional.of("Enter a file in " + project.getName() + " for the network.")
                : Optional.empty();
    }

    Optional<IFile> toTrain() {
        return file().filter(it -> is(TRAIN));
    }

    /** @throws CoreException with a message for the user, if the file holds no network */
    Optional<String> saved() throws CoreException {
        if (!is(USE)) {
            return Optional.empty();
        }
        IFile file = file().orElseThrow();
        String text = new String(file.readAllBytes(), StandardCharsets.UTF_8);
        try {
            Classifier.parse(text);
        } catch (BadInputException e) {
            throw Failures.refusal(file, e);
        }
        return Optional.of(text);
    }

    void remember() {
        memory.put(KEY, path.getText());
    }

    private boolean is(String item) {
        return choice.getText().equals(item);
    }

    /** Empty unless the path is in the project, and a file can be there. */
    private Optional<IFile> file() {
        IPath relative = IPath.fromOSString(path.getText().strip());
        IPath full = project.getFullPath().append(relative);
        if (relative.isAbsolute()
                || !project.getFullPath().isPrefixOf(full)
                || !project.getWorkspace()
                        .validatePath(full.toString(), IResource.FILE)
                        .isOK()
                || project.findMember(relative) instanceof IContainer) {
            return Optional.empty();
        }
        return Optional.of(project.getFile(relative));
    }
}
