package dev.surmise.ui.tests.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypingTest extends EditorBench {
    @Test
    void coloursInputsAndOutputsDifferently() throws Exception {
        edit(LAMP);
        assertEquals(colour("input"), colourAt("press?"));
        assertEquals(colour("output"), colourAt("on!"));
        assertNotEquals(colour("input"), colour("output"));
    }

    @Test
    void recoloursAsFarAsACommentReaches() throws Exception {
        edit("/* \n" + LAMP.repeat(60) + "automaton Last {} // */\n");
        await("the comment's colour", () -> colour("comment").equals(colourAt("automaton Last")));
        SpecEditors.document(editor).replace(0, 3, "");
        await("the keyword's colour", () -> colour("keyword").equals(colourAt("automaton Last")));
    }

    @Test
    void completesANameAndATemplateWithItsFields() throws Exception {
        edit(LAMP.replace("-> Dark", "-> Da").replace("\n", "\r\n"));
        caret("-> Da|");
        press("M1+SPACE");
        choose("Dark");
        assertEquals(LAMP.replace("\n", "\r\n"), text());

        caret("\r\n  |scenario");
        press("M1+SPACE");
        choose("location - a state with its edges");
        assertEquals("Name", selected());
        assertTrue(LinkedModeModel.hasInstalledModel(SpecEditors.document(editor)));
        assertTrue(text().contains("  location Name {\r\n    \r\n  }"), text());
    }

    @Test
    void offersAdaptersBeforeOtherClasses() throws Exception {
        addApi();
        file("src/a/Lamp.java", "package a; public class Lamp {}");
        file(
                "src/z/Lamps.java",
                "package z; public class Lamps { public static class Lab { @dev.surmise.api.Input public void press() {} } }");
        edit("automaton Lamp {\n  system La\n}\n");
        caret("system La|");
        press("M1+SPACE");
        assertEquals(List.of("z.Lamps$Lab - adapter", "a.Lamp - class", "z.Lamps - class"), offered("z.Lamps$Lab"));
        choose("z.Lamps$Lab");
        assertEquals("automaton Lamp {\n  system z.Lamps$Lab\n}\n", text());
    }

    @Test
    void indentsByTheBracesOutsideComments() throws Exception {
        edit("automaton A {\n  location L {\n");
        caret("L {|");
        type("\r// {\r}\r}");
        assertEquals("automaton A {\n  location L {\n    // {\n  }\n}\n", text());
    }

    @Test
    void formatsWithOneUndo() throws Exception {
        String crooked = LAMP.replace("  ", "     ");
        edit(crooked);
        press("M1+M2+F");
        await("the formatted text", () -> text().equals(LAMP));
        undo();
        assertEquals(crooked, text());
    }

    @Test
    void togglesComments() throws Exception {
        edit(LAMP);
        editor.selectAndReveal(LAMP.indexOf("inputs"), "inputs press\n  outputs".length());
        press("M1+/");
        assertEquals(LAMP.replace("inputs", "// inputs").replace("outputs", "// outputs"), text());
        press("M1+/");
        assertEquals(LAMP, text());
    }

    @Test
    void renamesWithOneUndo() throws Exception {
        edit(LAMP);
        caret("-> D|ark");
        whenAskedForAName("Off");
        press("M2+M3+R");
        await("the new name", () -> text().equals(LAMP.replace("Dark", "Off")));
        page.activate(editor);
        await("the editor's keys", EditorBench::hasOurKeys);
        undo();
        await("the old name", () -> text().equals(LAMP));
    }

    @Test
    void leavesOtherFilesTheirKeys() throws Exception {
        edit(LAMP);
        IDE.openEditor(page, file("notes.txt", "press"), "org.eclipse.ui.genericeditor.GenericEditor");
        await("the keys to go", () -> !hasOurKeys());
        page.activate(editor);
        await("the keys to return", EditorBench::hasOurKeys);
    }

    @Test
    void editsAFileOutsideTheWorkspace(@TempDir Path folder) throws Exception {
        Path path = Files.writeString(folder.resolve("Lamp.surmise"), LAMP.replace("-> Lit", "-> Lid"));
        use((ITextEditor) IDE.openEditorOnFileStore(page, EFS.getStore(path.toUri())));
        await("the underline", () -> under(ERROR).equals(List.of("Lid")));
        caret("L|id");
        press("M1+1");
        choose("Change to");
        await("the fix", () -> text().equals(LAMP));
    }

    /** The workbench enables Undo a moment after a change. */
    private void undo() throws ParseException, CommandException {
        await("Undo", () -> editor.getAction("undo").isEnabled());
        press("M1+Z");
    }

    /** The dialog is modal, so this answers it from the dialog's own event loop. */
    private void whenAskedForAName(String name) {
        Display.getCurrent().timerExec(20, () -> {
            Optional<Text> field = inPopups(Text.class).findFirst();
            if (field.isEmpty()) {
                whenAskedForAName(name);
                return;
            }
            field.get().setText(name);
            field.get().getShell().getDefaultButton().notifyListeners(SWT.Selection, new Event());
        });
    }

    private static Color colour(String style) {
        return PlatformUI.getWorkbench()
                .getThemeManager()
                .getCurrentTheme()
                .getColorRegistry()
                .get("dev.surmise.ui.editor.colour." + style);
    }

    private Color colourAt(String piece) {
        StyleRange style = viewer().getTextWidget().getStyleRangeAtOffset(text().indexOf(piece));
        return style == null ? null : style.foreground;
    }
}
