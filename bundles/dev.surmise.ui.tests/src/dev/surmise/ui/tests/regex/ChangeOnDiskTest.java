package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

/** The repair dialog is modal, but another program can still write the file. */
class ChangeOnDiskTest extends RepairWorkbench {
    private static final String SOURCE = """
            class Codes {
                boolean isRoom(String s) { return s.matches("[0-9]{3}"); }
                boolean isCode(String s) { return s.matches("[0-9]{3}"); }
            }
            """;
    private static final String SPEC = """
            regex Room = /[0-9]{3}/ {}
            regex Code = /[0-9]{3}/ {}
            """;

    private IFile file;
    private ITextEditor editor;
    private String repaired;

    @Test
    void aRegexInJavaIsRepairedWhereItHasMovedTo() throws Exception {
        String mine = "// mine\n" + SOURCE.replace("isCode(String s) {", "isCode(String s) { s = s.strip();");
        inJava(dialog -> {
            repairDuring(dialog, () -> write(mine));
            dialog.press("OK");
        });
        assertHolds(withLastRepaired(mine));
    }

    @Test
    void aConcatenationForAnotherLibraryIsFoundAgain() throws Exception {
        String source = """
                class Codes {
                    static final String NOTHING_AT_ALL = "";
                    void show() { System.out.println(("[0-9]{3}" + NOTHING_AT_ALL + "")); }
                }
                """;
        openAtLastRegex("src/Codes.java", source);
        inDialog(dialog -> {
            repairDuring(dialog, () -> write("// mine\n" + source));
            dialog.press("OK");
        });
        assertHolds(withLastRepaired("// mine\n" + source));
    }

    @Test
    void aSpecThatIsBrokenJustWhenTheRepairEndsTakesItLater() throws Exception {
        inSpec(dialog -> {
            IDocument document = SpecEditors.document(editor);
            repairDuring(dialog, () -> document.set("<<<<<<<\n" + SPEC));
            assertTrue(dialog.report().startsWith("Codes.surmise, line 1"), dialog.report());
            document.set(SPEC);
            dialog.press("OK");
        });
        assertEquals(withLastRepaired(SPEC), SpecEditors.document(editor).get());
    }

    @Test
    void unsavedTextAndAChangeOnDiskAreBothKept() throws Exception {
        inSpec(dialog -> {
            repairDuring(dialog, () -> {
                SpecEditors.document(editor).set("// typed\n" + SPEC);
                write("// written\n" + SPEC);
            });
            dialog.press("OK");
            assertTrue(refusal().contains("its editor has unsaved changes"));
            assertEquals("// typed\n" + SPEC, SpecEditors.document(editor).get());
            assertEquals("// written\n" + SPEC, assertDoesNotThrow(() -> Files.readString(path())));
            // Else the editor would ask what to do when it gets the focus back.
            editor.doRevertToSaved();
            dialog.press("OK");
        });
        assertHolds(withLastRepaired("// written\n" + SPEC));
    }

    @Test
    void aBlockIsRepairedWhereItHasMovedTo() throws Exception {
        String mine = "regex Mine = /[0-9]{3}/ {}\n" + SPEC;
        inSpec(dialog -> {
            repairDuring(dialog, () -> write(mine));
            dialog.press("Preview");
            dialog.press("OK");
        });
        assertHolds(withLastRepaired(mine));
    }

    @Test
    void aRegexThatWasItselfChangedStaysAndSoDoesItsTwin() throws Exception {
        inJava(dialog -> refusesUntilRestored(dialog, SOURCE));
        assertHolds(withLastRepaired("// back\n" + SOURCE));
    }

    @Test
    void aBlockThatWasItselfChangedStays() throws Exception {
        inSpec(dialog -> refusesUntilRestored(dialog, SPEC));
        assertHolds(withLastRepaired("// back\n" + SPEC));
    }

    @Test
    void aPreviewThatIsOutOfDateCanBeMadeAgain() throws Exception {
        String mine = "// mine\n" + SOURCE;
        inJava(dialog -> {
            repairDuring(dialog, () -> {});
            dialog.press("Preview");
            write(mine);
            dialog.press("OK");
            assertTrue(refusal().contains("Codes.java has changed since this preview."));
            dialog.press("< Back");
            dialog.press("OK");
        });
        assertHolds(withLastRepaired(mine));
    }

    @Test
    void theResultStaysInTheDialogWhenTheFileIsDeleted() throws Exception {
        inSpec(dialog -> {
            repairDuring(dialog, () -> assertDoesNotThrow(() -> Files.delete(path())));
            dialog.press("OK");
            assertTrue(refusal().contains("Codes.surmise is gone."));
            assertEquals(repaired, dialog.candidate());
        });
        assertTrue(Files.notExists(path()));
    }

    private void refusesUntilRestored(OpenDialog dialog, String text) {
        String mine = withLast(text, "[0-7]{3}");
        repairDuring(dialog, () -> write(mine));
        for (String button : new String[] {"Preview", "OK"}) {
            dialog.press(button);
            assertTrue(refusal().contains("no longer has the regex"));
        }
        assertEquals(mine, assertDoesNotThrow(() -> text(file)));
        assertEquals(repaired, dialog.candidate());
        write("// back\n" + text);
        dialog.press("OK");
    }

    private void inJava(Consumer<OpenDialog> steps) throws Exception {
        openAtLastRegex("src/Codes.java", SOURCE);
        inDialog(steps);
    }

    private void inSpec(Consumer<OpenDialog> steps) throws Exception {
        openAtLastRegex("Codes.surmise", SPEC);
        whenOpen(TITLE, steps, () -> assertDoesNotThrow(() -> run("dev.surmise.ui.repairBlock", Map.of())));
    }

    private void openAtLastRegex(String name, String text) throws Exception {
        file = file(name, text);
        editor = open(file);
        editor.selectAndReveal(text.lastIndexOf("{3}"), 0);
    }

    /** The dialog hears of the result only in the event loop, and so after the change. */
    private void repairDuring(OpenDialog dialog, Runnable change) {
        dialog.example().setText("12");
        dialog.press("Accept");
        dialog.press("Only the examples");
        dialog.press("Repair");
        change.run();
        await("the report", () -> !dialog.report().isEmpty());
        repaired = dialog.candidate();
        assertTrue("12".matches(repaired), repaired);
    }

    /** Eclipse tells a change by the file's time, which may be too coarse for a test. */
    private void write(String text) {
        assertDoesNotThrow(() -> {
            long later = Files.getLastModifiedTime(path()).toMillis() + 10_000;
            Files.setLastModifiedTime(Files.writeString(path(), text), FileTime.fromMillis(later));
        });
    }

    private Path path() {
        return file.getLocation().toPath();
    }

    private void assertHolds(String text) throws Exception {
        assertEquals(text, text(file));
        assertEquals(text, SpecEditors.document(editor).get());
    }

    private String withLastRepaired(String text) {
        return withLast(text, file.getName().endsWith(".java") ? repaired.replace("\\", "\\\\") : repaired);
    }

    private static String withLast(String text, String pattern) {
        int start = text.lastIndexOf("[0-9]{3}");
        return text.substring(0, start) + pattern + text.substring(start + "[0-9]{3}".length());
    }
}
