package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.infer.run.InferJob;
import dev.surmise.ui.infer.source.Calls;
import dev.surmise.ui.infer.source.Logs;
import dev.surmise.ui.infer.source.TraceSupplier;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;

/** Asks how to get the traces and where to put their state machine, and starts the job. */
public final class InferWizard extends Wizard {

    private final IWorkbenchPage workbenchPage;
    private final SourcePage traces;
    private final ResultPage result;

    private InferWizard(IWorkbenchPage workbenchPage, SourcePage traces) {
        this.workbenchPage = workbenchPage;
        this.traces = traces;
        result = new ResultPage(traces.memory(), traces.proposal().addFileExtension(SpecEditors.EXTENSION));
        setWindowTitle("Infer State Machine");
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
        if (!traces.saveEditors()) {
            return false;
        }
        try {
            Optional<ResultFile> target = ResultFile.agreeOn(result.file(), getShell());
            target.ifPresentOrElse(this::start, () -> getContainer().showPage(result));
            return target.isPresent();
        } catch (CoreException e) {
            getContainer().showPage(result);
            result.setErrorMessage(e.getMessage());
            return false;
        }
    }

    private void start(ResultFile target) {
        traces.remember();
        result.remember();
        TraceSupplier source = traces.source();
        if (source instanceof Logs logs) {
            TraceChoicePage.propose(target.file(), logs.files());
        } else if (source instanceof Calls calls) {
            TraceChoicePage.proposeClass(target.file(), calls.task().className());
        }
        new InferJob(workbenchPage, source, result.settings(), target).start();
    }
}
