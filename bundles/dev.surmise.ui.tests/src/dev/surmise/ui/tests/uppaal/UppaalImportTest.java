package dev.surmise.ui.tests.uppaal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.Workbench;
import dev.surmise.ui.uppaal.internal.ImportDialog;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UppaalImportTest extends Workbench {
    private static final String COMMAND = "dev.surmise.ui.uppaal.import";
    private static final String BELL = """
            <template><name>Bell</name><location id="a"/><location id="b"><urgent/></location><init ref="a"/>
            <transition><source ref="a"/><target ref="b"/><label kind="synchronisation">push!</label></transition>
            <transition><source ref="b"/><target ref="a"/><label kind="synchronisation">ring!</label></transition>
            </template>""";

    @AfterEach
    void closeTheDialog() {
        dialog().ifPresent(Shell::close);
        page.hideView(page.findView("org.eclipse.jdt.ui.PackageExplorer"));
    }

    @Test
    void importsTheChosenTemplateOnceItsInputIsNamed() throws Exception {
        file("bells.surmise", "// mine");
        select(file(
                "bells.xml",
                "<nta><declaration>chan push, ring;</declaration>\n" + BELL + BELL.replace("Bell", "Gong") + "</nta>"));
        await("the command", UppaalImportTest::isOffered);
        run(COMMAND, Map.of());
        await("the dialog", () -> dialog().isPresent());
        Shell dialog = dialog().orElseThrow();
        await(
                "the refusal",
                () -> text(dialog, "bells.xml, line 3: The edge push! in a").isPresent());

        Combo templates = Controls.within(dialog, Combo.class).findFirst().orElseThrow();
        templates.select(templates.indexOf("Gong"));
        templates.notifyListeners(SWT.Selection, new Event());
        Table channels = Controls.within(dialog, Table.class).findFirst().orElseThrow();
        channels.getItem(0).setChecked(true);
        channels.notifyListeners(SWT.Selection, new Event());
        await("the preview", () -> text(dialog, "automaton Gong").isPresent());
        assertFalse(dialog.getDefaultButton().isEnabled(), "The file name is taken.");
        text(dialog, "bells.surmise").filter(Text::getEditable).orElseThrow().setText("Gong.surmise");
        assertTrue(dialog.getDefaultButton().isEnabled());
        dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());

        assertEquals("Gong.surmise", page.getActiveEditor().getTitle());
        assertTrue(SpecEditors.document(SpecEditors.of(page.getActiveEditor()).orElseThrow())
                .get()
                .contains("push? / ring! -> a"));
    }

    @Test
    void isNotOfferedForOtherXml() throws Exception {
        select(file("model.xml", "<nta/>"));
        await("the command", UppaalImportTest::isOffered);
        select(file("other.xml", "<project/>"));
        await("the command to go", () -> !isOffered());
    }

    private void select(IFile file) throws Exception {
        IViewPart explorer = page.showView("org.eclipse.jdt.ui.PackageExplorer");
        ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(file));
    }

    private static boolean isOffered() {
        return PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .getCommand(COMMAND)
                .isEnabled();
    }

    private static Optional<Text> text(Shell dialog, String start) {
        return Controls.within(dialog, Text.class)
                .filter(it -> it.getText().startsWith(start))
                .reduce((first, last) -> last);
    }

    private static Optional<Shell> dialog() {
        return Stream.of(Display.getCurrent().getShells())
                .filter(it -> it.getText().equals(ImportDialog.TITLE))
                .findFirst();
    }
}
