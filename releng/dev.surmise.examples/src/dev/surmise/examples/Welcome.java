package dev.surmise.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.eclipse.ui.statushandlers.StatusManager;

/** Puts the examples that the launcher names into the workspace, and opens one of them the first time. */
public final class Welcome implements IStartup {
    @Override
    public void earlyStartup() {
        String examples = System.getProperty("surmise.examples");
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("surmise-examples");
        boolean first = !project.exists();
        if (examples == null || !(first || project.isOpen())) {
            return;
        }
        try {
            project.getWorkspace().run(monitor -> update(new ExamplesProject(project), Path.of(examples)), null);
        } catch (CoreException e) {
            report(e);
            return;
        }
        if (first) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> show(project.getFile("breaker/Breaker.surmise")));
        }
    }

    private static void update(ExamplesProject examples, Path folder) throws CoreException {
        try {
            String classpath = Files.readString(Path.of(System.getProperty("surmise.examples.classpath")));
            if (!examples.project().exists()) {
                examples.create();
            }
            examples.link(folder);
            examples.useLibraries(classpath);
        } catch (IOException e) {
            throw new CoreException(Status.error("The examples cannot be read: " + e, e));
        }
    }

    private static void show(IFile spec) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IWorkbenchPage page = workbench.getWorkbenchWindows()[0].getActivePage();
        try {
            IEditorPart editor = IDE.openEditor(page, spec);
            page.showView("dev.surmise.ui.diagram.view");
            page.showView("dev.surmise.ui.learning.view");
            if (page.findView(Perspective.EXPLORER) instanceof ISetSelectionTarget explorer) {
                explorer.selectReveal(new StructuredSelection(spec));
            }
            page.activate(editor);
            // Text, diagram and rounds need more room than the default window has.
            page.getWorkbenchWindow().getShell().setMaximized(true);
        } catch (PartInitException e) {
            report(e);
        }
    }

    private static void report(CoreException e) {
        StatusManager.getManager().handle(e.getStatus(), StatusManager.LOG | StatusManager.SHOW);
    }
}
