package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.infer.run.InferJob;
import dev.surmise.ui.infer.run.Target;
import dev.surmise.ui.infer.source.Logs;
import dev.surmise.ui.infer.source.TraceSupplier;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;

/** Asks how to get the traces and where to put their state machine, and starts the job. */
public final class InferWizard extends Wizard {
    public static final String TITLE = "Infer State Machine";

    private final IWorkbenchPage workbenchPage;
    private final SourcePage traces;
    private final ResultPage result;

    private InferWizard(IWorkbenchPage workbenchPage, SourcePage traces) {
        this.workbenchPage = workbenchPage;
        this.traces = traces;
        result = new ResultPage(traces.memory(), traces.proposal().addFileExtension(SpecEditors.EXTENSION));
        setWindowTitle(TITLE);
        addPage(traces);
        addPage(result);
    }

    public static InferWizard forLogs(IWorkbenchPage page, List<IFile> logs) {
        return new InferWizard(page, new LogPage(logs));
    }

    /** @param project whose code runs, which for a library's class is the project that uses it */
    public static InferWizard forClass(IWorkbenchPage page, IJavaProject project, IType type) {
        return new InferWizard(page, new ClassPage(project, type));
    }

    @Override
    public boolean performFinish() {
        IFile file = result.file();
        try {
            file.refreshLocal(IResource.DEPTH_ZERO, null);
        } catch (CoreException e) {
            getContainer().showPage(result);
            result.setErrorMessage(e.getMessage());
            return false;
        }
        if (file.exists() && !mayReplace(file)) {
            getContainer().showPage(result);
            return false;
        }
        if (!traces.saveEditors()) {
            return false;
        }
        traces.remember();
        result.remember();
        TraceSupplier source = traces.source();
        if (source instanceof Logs logs) {
            LogChoicePage.propose(file, logs.files());
        }
        new InferJob(workbenchPage, source, result.settings(), Target.of(file)).start();
        return true;
    }

    private boolean mayReplace(IFile file) {
        String question =
                file.getFullPath() + " exists. Replace all of it?\n\nIts present text stays in the local history.";
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                getShell(),
                "Replace File",
                question,
                SWT.SHEET,
                "&Replace",
                IDialogConstants.CANCEL_LABEL);
        return answer == 0 && IDE.saveAllEditors(new IResource[] {file}, true);
    }
}
