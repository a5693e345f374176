package dev.surmise.probe;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.help.HelpSystem;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;

/** A new user's first steps. They need the editor, the language, the diagram, a worker and the learner. */
final class SurmiseWork {
    private SurmiseWork() {}

    static void readTheHelp() throws IOException {
        String href = Stream.of(HelpSystem.getTocs())
                .filter(book -> book.getLabel().equals("Surmise"))
                .findFirst()
                .orElseThrow()
                .getTopic(null)
                .getHref();
        try (InputStream page = URI.create("platform:/plugin" + href).toURL().openStream()) {
            Ui.require(page.read() >= 0, href + " is empty.");
        }
    }

    static void learnAnExample() throws Exception {
        Ui.require(Ui.call(SurmiseWork::finishTheWizard), "The example wizard did not finish.");
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("surmise-examples");
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        for (IMarker problem : project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
            Ui.require(
                    problem.getAttribute(IMarker.SEVERITY, 0) < IMarker.SEVERITY_ERROR,
                    problem.getResource() + ": " + problem.getAttribute(IMarker.MESSAGE));
        }
        Ui.call(() -> Ui.page().showView("dev.surmise.ui.diagram.view"));
        Ui.call(() -> PlatformUI.getWorkbench()
                .getService(IHandlerService.class)
                .executeCommand("dev.surmise.ui.learn", null));
        Ui.await(
                "the learned automaton",
                () -> Ui.within(Ui.page().getWorkbenchWindow().getShell())
                        .anyMatch(it ->
                                it instanceof StyledText text && text.getText().startsWith("Learned")));
    }

    private static boolean finishTheWizard() throws Exception {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IWorkbenchWizard wizard = workbench
                .getNewWizardRegistry()
                .findWizard("dev.surmise.ui.examples.wizard")
                .createWizard();
        wizard.init(workbench, StructuredSelection.EMPTY);
        WizardDialog dialog = new WizardDialog(Ui.page().getWorkbenchWindow().getShell(), wizard);
        dialog.create();
        try {
            return wizard.performFinish();
        } finally {
            dialog.close();
        }
    }
}
