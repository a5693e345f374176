package dev.surmise.ui.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.tests.OpenWizard;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.part.FileEditorInput;
import org.junit.jupiter.api.Test;

class LeakTest extends JobsWorkbench {
    private static final int ROUNDS = 11;
    /** A JVM or a preview costs up to seconds, so the other rounds have a script for a system, and reuse the views. */
    private static final int FULL_ROUNDS = 3;

    @Test
    void fiftyRunsLeaveNothingBehind() throws Throwable {
        file(
                "lamp.sh",
                "while read word rest; do case $word in inputs) echo press;; wait) echo quiet;; *) echo ok;; esac; done");
        file("Script.surmise", spec.readString().replace("system Lamp", "system command \"sh lamp.sh\""));
        file("Letter.surmise", "regex Letter = /a/ { accepts \"b\" }");
        file("src/Bell.java", "public class Bell { public static int ring() { return 1; } }");
        // A round of each kind fills Eclipse's caches, and starts its threads.
        round(false);
        round(true);
        Map<String, Integer> before = instances();
        try (Leftovers leftovers = new Leftovers()) {
            for (int round = 2; round < ROUNDS; round++) {
                round(round > ROUNDS - FULL_ROUNDS);
            }
            assertAll(
                    () -> awaitNone(leftovers),
                    () -> assertFalse(leftovers.foldersSeen().isEmpty()),
                    () -> assertEquals(Map.of(), grownSince(before)));
        }
    }

    private Map<String, Integer> grownSince(Map<String, Integer> before) throws Exception {
        Map<String, Integer> grown = new TreeMap<>(instances());
        grown.replaceAll((name, count) -> count - before.getOrDefault(name, 0));
        // Eclipse holds on to the last of many things, such as the last active part.
        grown.values().removeIf(more -> more <= 1);
        // How long an ended launch lives is up to Eclipse and its Debug view. A run that it held would still count.
        grown.remove("dev.surmise.ui.learning.launch.LearnProcess");
        return grown;
    }

    /** Without what the caches of the last few texts hold. */
    private Map<String, Integer> instances() throws Exception {
        // The editor's cache drops closed files when it is next used.
        System.gc();
        open(file("Blank.surmise", "automaton Blank {}"));
        closeAll();
        IntStream.range(0, 10).forEach(length -> SpecText.of(" ".repeat(length)));
        return Leftovers.instances();
    }

    private void round(boolean full) throws Throwable {
        spec = project.getFile(full ? "Lamp.surmise" : "Script.surmise");
        regex = project.getFile(full ? "Word.surmise" : "Letter.surmise");
        learn();
        awaitJobs();

        await(
                "the result",
                () -> page.findView(Diagrams.VIEW_ID) instanceof DiagramView view
                        && view.getContentDescription().endsWith("result"));
        if (full) {
            inViewsPreview("Apply to Source", "learning.apply", "Cancel");
        }

        spec.deleteMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO);
        command("check", spec);
        await(
                "the check",
                () -> assertDoesNotThrow(() ->
                                        spec.findMarkers("dev.surmise.ui.check.failure", false, IResource.DEPTH_ZERO))
                                .length
                        > 0);

        inPreview("Repair Regular Expression", () -> command("repairBlock", regex), dialog -> {
            dialog.press("Repair");
            await("the repair", () -> dialog.shell().getDefaultButton().isEnabled());
            if (full) {
                dialog.press("Preview");
            }
            dialog.press("Cancel");
        });

        wizard("infer", log, "Infer State Machine").press("Finish");
        awaitJobs();
        await(
                "the diagram",
                () -> page.findView(Diagrams.VIEW_ID) instanceof DiagramView view
                        && view.shownMachine().isPresent());

        if (full) {
            IFile bell = project.getFile("src/Bell.java");
            OpenWizard tests = wizard("generateTests", bell, "Generate Tests");
            tests.type("Most tries per class", "50");
            inPreview("Add Generated Tests", () -> tests.press("Finish"), preview -> preview.press("Cancel"));

            wizard("inferContracts", bell, "Infer Contracts").press("Finish");
            awaitJobs();
            inViewsPreview("Insert JML", "contracts.insert", "Cancel");
            closeAll();
        }
        page.closeEditor(page.findEditor(new FileEditorInput(project.getFile("Doors.surmise"))), false);
        project.getFile("Doors.surmise").delete(true, null);
        awaitJobs();
    }

    /** Threads and processes take a moment to end. */
    private static void awaitNone(Leftovers leftovers) {
        try {
            await("the leftovers to go", () -> leftovers.all().isEmpty());
        } catch (AssertionError late) {
            assertEquals(List.of(), leftovers.all());
        }
    }
}
