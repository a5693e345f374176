package dev.surmise.ui.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.change.RepairRefactoring;
import dev.surmise.ui.regex.dialog.RepairWizard;
import dev.surmise.ui.regex.source.RegexFinder;
import dev.surmise.ui.regex.source.RegexSite;
import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IBuildConfiguration;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;

/** Opens the repair dialog on the regex at the Java editor's caret. */
public final class RepairHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        repair(HandlerUtil.getActiveEditor(event));
        return null;
    }

    static void repair(IEditorPart editor) {
        try {
            if (!(JavaUI.getEditorInputJavaElement(editor.getEditorInput()) instanceof ICompilationUnit unit)
                    || !unit.getJavaProject().isOnClasspath(unit)) {
                throw Failures.refusal("The file is not on the build path of a Java project.");
            }
            RegexSite site = find(unit, editor);
            IProject project = unit.getJavaProject().getProject();
            if (IDE.saveAllEditors(new IResource[] {project}, true)) {
                build(project);
                // Save actions may have moved the regex.
                RepairWizard wizard =
                        new RepairWizard(site.source().equals(unit.getSource()) ? site : find(unit, editor));
                new RefactoringWizardOpenOperation(wizard).run(editor.getSite().getShell(), RepairRefactoring.NAME);
            }
        } catch (CoreException | BadInputException refusal) {
            Failures.tell(RepairRefactoring.NAME, refusal.getMessage());
        } catch (InvocationTargetException e) {
            Failures.unexpected("The project could not be built.", e.getCause());
        } catch (InterruptedException cancelled) {
            // The user cancelled the build.
        }
    }

    private static RegexSite find(ICompilationUnit unit, IEditorPart editor) throws CoreException, BadInputException {
        ITextSelection caret =
                (ITextSelection) editor.getSite().getSelectionProvider().getSelection();
        RegexSite site = RegexFinder.find(unit, caret.getOffset() + caret.getLength() / 2);
        Regex.of(site.pattern(), Mode.MATCHES);
        return site;
    }

    /** A method that judges strings runs from class files, and the dialog locks the workspace against builds. */
    private static void build(IProject project) throws InvocationTargetException, InterruptedException {
        PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
            try {
                IBuildConfiguration[] configurations = {project.getActiveBuildConfig()};
                project.getWorkspace()
                        .build(configurations, IncrementalProjectBuilder.INCREMENTAL_BUILD, true, monitor);
            } catch (CoreException e) {
                throw new InvocationTargetException(e);
            }
        });
    }
}
