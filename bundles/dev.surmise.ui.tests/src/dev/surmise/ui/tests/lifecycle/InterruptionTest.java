package dev.surmise.ui.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.tests.OpenWizard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.wizard.IWizardContainer;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What a user may do to files and projects while a job runs. */
class InterruptionTest extends JobsWorkbench {
    private static final String HELD_LAMP =
            LAMP.replace("on = !on;", "while (new java.io.File(\"hold\").exists()) {} on = !on;");

    @Test
    void learningStopsWithItsProject() throws Throwable {
        hold();
        disturb(spec, this::learn);
        String status = LearningRun.current().orElseThrow().status();
        assertTrue(status.contains("Stopped "), status);
    }

    @Test
    void aCheckStopsWithItsProject() throws Throwable {
        hold();
        assertEquals(Status.CANCEL_STATUS, disturb(spec, () -> command("check", spec)));
    }

    @Test
    void aRecordingStopsWithItsProject() throws Throwable {
        file(
                "src/Lamp.java",
                LAMP.replace(
                        "private",
                        "public static void main(String[] none) throws Exception { Thread.currentThread().join(); } private"));
        disturb(lamp, () -> wizard("infer", lamp, "Infer State Machine").press("Finish"));
    }

    @Test
    void aSearchForTestsStopsWithItsProject() throws Throwable {
        file("src/Lamp.java", LAMP.replace("on = !on;", "if (on && !on) { return null; }"));
        disturb(lamp, () -> {
            OpenWizard dialog = wizard("generateTests", lamp, "Generate Tests");
            dialog.type("Time limit per class", "10min");
            dialog.press("Finish");
        });
    }

    @Test
    void contractsStopWithTheirProject() throws Throwable {
        disturb(lamp, () -> wizard("inferContracts", lamp, "Infer Contracts").press("Finish"));
    }

    @Test
    void closingTheRepairDialogEndsItsOracle() throws Throwable {
        file(
                "src/Words.java",
                "public class Words { static void isWord(String s) throws Exception { Thread.currentThread().join(); } }");
        String before = regex.readString();
        try (Leftovers leftovers = new Leftovers()) {
            inPreview("Repair Regular Expression", () -> command("repairBlock", regex), dialog -> {
                dialog.type("Seed", "x");
                dialog.press("Repair");
                assertTrue(((IWizardContainer) dialog.shell().getData())
                        .getCurrentPage()
                        .getMessage()
                        .contains("seed"));
                dialog.type("Seed", "7");
                dialog.press("Repair");
                await("the oracle", () -> !leftovers.processes().isEmpty());
                dialog.press("Cancel");
            });
            await("the oracle to go", () -> leftovers.processes().isEmpty());
        }
        assertEquals(before, regex.readString());
    }

    @Test
    void aCheckKeepsItsReportWhenItsFileIsDeleted() throws Exception {
        IFile hold = hold();
        try (Leftovers leftovers = new Leftovers()) {
            command("check", spec);
            await("the system", () -> !leftovers.processes().isEmpty());
        }
        spec.delete(true, null);
        hold.delete(true, null);
        awaitConsole("differs from the spec");
        awaitJobs();
    }

    @Test
    void applyingKeepsWhatWasTypedDuringTheRun() throws Throwable {
        IFile hold = hold();
        learn();
        IDocument text = SpecEditors.document(open(spec));
        text.replace(0, 0, "// mine\n");
        hold.delete(true, null);
        awaitJobs();
        await(
                "the result's row",
                () -> page.findView(Diagrams.VIEW_ID) instanceof DiagramView view
                        && view.getContentDescription().endsWith("result"));
        inViewsPreview("Apply to Source", "learning.apply", "OK");
        assertTrue(text.get().startsWith("// mine\n") && text.get().contains("no!"), text.get());
    }

    @Test
    void aMachineThatCannotBeWrittenGoesToTheConsole() throws Exception {
        file("out", "A file is in the folder's place.");
        OpenWizard wizard = wizard("infer", log, "Infer State Machine");
        wizard.press("Next");
        wizard.type("File", project.getFullPath() + "/out/Gate.surmise");
        wizard.press("Finish");
        assertTrue(refusal().contains("Gate.surmise could not be written, so the machine is in the Console."));
        awaitConsole("automaton Gate {");
        assertEquals("A file is in the folder's place.", project.getFile("out").readString());
    }

    private IFile hold() throws CoreException {
        file("src/Lamp.java", HELD_LAMP);
        return file("hold", "");
    }

    /** Once the user's code runs, edits and saves the file, closes its editor, deletes it, and closes the project. Gives the job's result. */
    private IStatus disturb(IFile file, Executable start) throws Throwable {
        try (Leftovers leftovers = new Leftovers()) {
            start.execute();
            await("the user's code", () -> !leftovers.processes().isEmpty());
            Job job = jobs().findFirst().orElseThrow();
            ITextEditor editor = open(file);
            SpecEditors.document(editor).replace(0, 0, "// mine\n");
            editor.doSave(null);
            page.closeAllEditors(false);
            file.delete(true, null);
            Map<Path, String> before = contents();
            project.close(null);

            awaitJobs();
            await("the user's code to go", () -> leftovers.processes().isEmpty());
            assertFalse(project.isOpen());
            assertEquals(before, contents());
            assertEquals(
                    List.of(),
                    leftovers.foldersSeen().stream().filter(Files::exists).toList());
            return job.getResult();
        }
    }

    /** All but what the build writes. */
    private Map<Path, String> contents() throws IOException {
        Path root = project.getLocation().toPath();
        Map<Path, String> contents = new HashMap<>();
        for (Path folder : List.of(root, root.resolve("src"))) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    contents.put(file, Files.readString(file));
                }
            }
        }
        return contents;
    }
}
