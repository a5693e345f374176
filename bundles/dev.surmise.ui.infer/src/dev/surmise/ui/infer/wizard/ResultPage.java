package dev.surmise.ui.infer.wizard;

import dev.surmise.traces.inference.Settings;
import dev.surmise.ui.Forms;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ContainerSelectionDialog;

/** Asks for the file to write, and for the few settings. */
final class ResultPage extends FormPage {
    private static final String FILE = "file";

    private final IWorkspace workspace = ResourcesPlugin.getWorkspace();
    private final Memory memory;
    private final IPath proposal;
    private Text file;
    private Text timeLimit;
    private Text wrongLabels;
    private Text maxStates;
    private Text seed;

    ResultPage(Memory memory, IPath proposal) {
        super("Result", "Choose the file for the state machine. The search stops by itself.");
        this.memory = memory;
        this.proposal = proposal;
    }

    @Override
    protected void fill(Composite form) {
        Composite row = Forms.row(label(form, "Fi&le:"), 2);
        file = Forms.field(row);
        file.setText(memory.get(FILE).filter(it -> fileAt(it).isPresent()).orElse(proposal.toString()));
        file.addModifyListener(event -> validate());
        Forms.button(row, "B&rowse…", this::browse);
        timeLimit = field(form, "&Time limit:", "none, or such as 30s", memory, "timeLimit", this::validate);
        wrongLabels =
                field(form, "&Wrong labels:", "none, or a share such as 2%", memory, "wrongLabels", this::validate);
        wrongLabels.setToolTipText("The share of traces that may be marked good though they are bad, or the reverse");
        maxStates = field(form, "&Most states:", "no limit, or such as 10", memory, "maxStates", this::validate);
        maxStates.setToolTipText("Gives up detail until the machine is this small, as far as the bad traces allow");
        seed = seedField(form, Settings.DEFAULT.seed(), memory, this::validate);
        validate();
    }

    @Override
    public void remember() {
        memory.put(FILE, file.getText());
        super.remember();
    }

    IFile file() {
        return fileAt(file.getText()).orElseThrow();
    }

    Settings settings() {
        Settings usual = Settings.DEFAULT;
        return new Settings(
                seed(seed.getText()).orElse(usual.seed()),
                usual.threads(),
                timeLimit(timeLimit),
                share().orElseThrow(),
                mostStates().orElseThrow());
    }

    private void validate() {
        Optional<IFile> target = fileAt(file.getText());
        setMessage(
                target.filter(IFile::exists)
                        .map(it -> it.getName() + " exists. Finish asks before it is replaced.")
                        .orElse(null),
                WARNING);
        if (target.isEmpty()) {
            judge(Optional.of("Enter a .surmise file in an open project, such as " + proposal + "."));
        } else if (share().isEmpty()) {
            judge(Optional.of("Enter a share of wrong labels below a half, such as 2% or 0.02, or none."));
        } else if (mostStates().isEmpty()) {
            judge(Optional.of("Enter a number of states from 1 up, or none."));
        } else {
            judge(timeLimitError(timeLimit).or(() -> seedError(seed)));
        }
    }

    private Optional<IFile> fileAt(String text) {
        IPath path = IPath.fromOSString(text.strip()).makeAbsolute();
        return Optional.of(path)
                .filter(it ->
                        workspace.validatePath(it.toString(), IResource.FILE).isOK())
                .filter(it -> it.lastSegment().matches(".+\\." + SpecEditors.EXTENSION))
                .map(workspace.getRoot()::getFile)
                .filter(it -> it.getProject().isOpen());
    }

    private Optional<Double> share() {
        return Optional.of(value(wrongLabels).orElse("0"))
                .filter(it -> it.matches("\\d*\\.?\\d+ *%?"))
                .map(it -> Double.parseDouble(it.replace("%", "")) / (it.endsWith("%") ? 100 : 1))
                .filter(it -> it < 0.5);
    }

    private Optional<Integer> mostStates() {
        return value(maxStates).isEmpty() ? Optional.of(Settings.DEFAULT.maxStates()) : count(maxStates);
    }

    private void browse() {
        IFile start = fileAt(file.getText()).orElse(workspace.getRoot().getFile(proposal));
        var dialog = new ContainerSelectionDialog(getShell(), start.getParent(), false, "Choose the file's folder:");
        dialog.showClosedProjects(false);
        if (dialog.open() == Window.OK && dialog.getResult().length > 0) {
            file.setText(((IPath) dialog.getResult()[0]).append(start.getName()).toString());
        }
    }
}
