package dev.surmise.ui.tests.infer;

import dev.surmise.lang.Specifications;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;

/** Opens the wizards as a user does, and waits for their jobs. */
abstract class InferWorkbench extends Workbench {
    static final String INFER = "dev.surmise.ui.infer";
    private static final String EXPLORER = "org.eclipse.jdt.ui.PackageExplorer";

    @AfterEach
    void closeWhatIsOpen() {
        Stream.of(page.getWorkbenchWindow().getShell().getShells()).forEach(Shell::dispose);
        Job.getJobManager().cancel(INFER);
        awaitJobs();
        Stream.of(EXPLORER, Diagrams.VIEW_ID, IConsoleConstants.ID_CONSOLE_VIEW)
                .map(page::findView)
                .forEach(page::hideView);
    }

    void select(IFile... files) throws PartInitException {
        IViewPart explorer = page.showView(EXPLORER);
        await("the selection", () -> {
            ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(files));
            return explorer.getSite().getSelectionProvider().getSelection() instanceof IStructuredSelection selected
                    && Stream.of(selected.toArray())
                            .map(it -> Adapters.adapt(it, IResource.class))
                            .collect(Collectors.toSet())
                            .equals(Set.of(files));
        });
    }

    OpenWizard infer(IFile... files) throws Exception {
        select(files);
        return wizard(INFER, "Infer State Machine");
    }

    static OpenWizard wizard(String command, String title) throws CommandException {
        run(command, Map.of());
        return dialog(title);
    }

    static OpenWizard dialog(String title) {
        await(title, () -> OpenWizard.titled(title).isPresent());
        return OpenWizard.titled(title).orElseThrow();
    }

    static void finish(OpenWizard wizard) {
        await("Finish", wizard::canFinish);
        wizard.press("Finish");
        awaitJobs();
    }

    static void awaitJobs() {
        await("the job", () -> Job.getJobManager().find(INFER).length == 0);
    }

    /** The machine in a file, once that has opened. */
    StateMachine opened(String path) throws Exception {
        IFile file = project.getFile(path);
        await(
                path,
                () -> page.getActiveEditor() != null
                        && file.equals(page.getActiveEditor().getEditorInput().getAdapter(IFile.class)));
        return Specifications.parse(file.readString()).machines().get(0).machine();
    }

    Optional<NamedMachine> drawn() {
        return page.findView(Diagrams.VIEW_ID) instanceof DiagramView view ? view.shownMachine() : Optional.empty();
    }

    static String example(String language) throws IOException {
        String manual = Files.readString(Path.of("../../docs/infer-in-eclipse.md"));
        int start = manual.indexOf("```" + language + "\n") + language.length() + 4;
        return manual.substring(start, manual.indexOf("```", start));
    }
}
