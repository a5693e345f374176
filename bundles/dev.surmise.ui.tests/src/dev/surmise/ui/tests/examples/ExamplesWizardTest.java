package dev.surmise.ui.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ExamplesWizardTest extends Workbench {
    private static final Path SOURCES = Path.of("../../examples");

    private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    private final IProject examples = root.getProject("surmise-examples");

    @AfterEach
    void deleteTheExamples() throws CoreException {
        Stream.of(page.getWorkbenchWindow().getShell().getShells()).forEach(Shell::dispose);
        page.closeAllEditors(false);
        examples.delete(true, true, null);
    }

    @Test
    void createsAProjectThatBuildsWithAllExamplesThatNeedNoLibrary() throws Exception {
        openWizard().press("Finish");

        assertEquals(
                examples.getFile("lockout/Lockout.surmise"),
                page.getActiveEditor().getEditorInput().getAdapter(IFile.class));
        for (Path source : sources()) {
            IFile copy = examples.getFile(SOURCES.relativize(source).toString());
            assertEquals(needsNoLibrary(source), copy.exists(), source::toString);
            if (copy.exists()) {
                assertEquals(Files.readString(source), copy.readString());
            }
        }
        examples.build(IncrementalProjectBuilder.FULL_BUILD, null);
        List<String> errors = new ArrayList<>();
        for (IMarker marker : examples.findMarkers("org.eclipse.jdt.core.problem", true, IResource.DEPTH_INFINITE)) {
            if (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
                errors.add(marker.getAttribute(IMarker.MESSAGE, ""));
            }
        }
        assertEquals(List.of(), errors);
        assertTrue(Files.exists(examples.getLocation().toPath().resolve("bin/test/examples/LockoutTest.class")));
    }

    @Test
    void leavesAFolderWithFilesAlone() throws Exception {
        openWizard().press("Finish");
        page.closeAllEditors(false);
        examples.delete(false, true, null);
        try {
            OpenWizard wizard = openWizard();
            assertEquals(
                    "surmise-examples-2",
                    wizard.field("Project name", Text.class).getText());
            assertTrue(wizard.canFinish());

            wizard.type("Project name", examples.getName());

            assertFalse(wizard.canFinish());
            assertTrue(wizard.message().endsWith("is in use. Choose a new or an empty folder."), wizard.message());
        } finally {
            examples.create(null);
        }
    }

    private OpenWizard openWizard() throws CoreException {
        IWizardDescriptor descriptor =
                PlatformUI.getWorkbench().getNewWizardRegistry().findWizard("dev.surmise.ui.examples.wizard");
        assertEquals("Examples", descriptor.getCategory().getLabel());
        IWorkbenchWizard wizard = descriptor.createWizard();
        wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
        WizardDialog dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
        dialog.setBlockOnOpen(false);
        dialog.open();
        return new OpenWizard(dialog.getShell());
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            return files.filter(it -> it.toString().matches(".*\\.(java|surmise|csv|py)"))
                    .filter(it -> !SOURCES.relativize(it).startsWith("target"))
                    .toList();
        }
    }

    /** A specification needs what its adapter needs. */
    private static boolean needsNoLibrary(Path source) throws IOException {
        for (String line : Files.readAllLines(source)) {
            if (line.matches("import (?!(static )?(java|dev\\.surmise|org\\.junit)\\.).*;")) {
                return false;
            } else if (line.strip().startsWith("system examples.")) {
                String adapter = line.strip().split("[ .]")[2];
                return needsNoLibrary(SOURCES.resolve("src/main/java/examples/" + adapter + ".java"));
            }
        }
        return true;
    }
}
