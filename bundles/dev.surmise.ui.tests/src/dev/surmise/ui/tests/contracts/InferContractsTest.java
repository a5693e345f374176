package dev.surmise.ui.tests.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.OpenWizard;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class InferContractsTest extends ContractsWorkbench {
    private static final String APPLIES = "dev.surmise.ui.contracts.applies";
    private static final String TRAIN = "Train one on the trusted methods, and save it";

    @Test
    void fillsTheDialogFromTheSelectionAndSaysWhatIsWrong() throws Exception {
        stock();
        IFile shelf = file("src/shop/Shelf.java", """
                package shop;
                public class Shelf<E> extends Stock {
                    public void put(E item, int... places) {}
                    @Override public void add() {}
                    void tidy() {}
                    public void hide(Secret secret) {}
                    private static class Secret {}
                }""");
        select(JavaCore.create(shelf.getParent()));
        assertFalse(holds(APPLIES));
        select(JavaCore.create(shelf));
        assertTrue(holds(APPLIES));
        OpenWizard dialog = dialog();

        assertEquals(
                List.of("Shelf()", "add()", "discard()", "put(E, int[])", "reserve()"),
                ticked(dialog, "Infer contracts for"));
        assertEquals(List.of("add()", "discard()", "put(E, int[])", "reserve()"), ticked(dialog, "Trust"));
        dialog.choose("Network", "Use a saved one");
        assertTrue(dialog.message().endsWith("untick a method under Trust."), dialog.message());
        OpenWizard.tickRow(dialog.field("Trust", Table.class), "add()", false);
        assertFalse(ticked(dialog, "Infer contracts for").contains("add()"));
        assertEquals("Error: Enter the file of a saved network in " + project.getName() + ".", dialog.message());
        dialog.choose("Network", TRAIN);
        assertTrue(dialog.canFinish());
        dialog.type("Network file", "../other/Shelf.network");
        assertEquals("Error: Enter a file in " + project.getName() + " for the network.", dialog.message());
        dialog.press("None");
        assertEquals("Error: Tick a method to infer contracts for.", dialog.message());
    }

    @Test
    void namesAFileThatHoldsNoNetwork() throws Exception {
        file("Stock.network", "notes");
        open(stock());
        OpenWizard dialog = dialog();
        OpenWizard.tickRow(dialog.field("Trust", Table.class), "discard()", false);
        dialog.choose("Network", "Use a saved one");
        dialog.press("Finish");
        assertEquals("Error: Stock.network: This is not a network that Surmise has saved.", dialog.message());
    }

    @Test
    void infersTheManualsExampleAndItsTestsPass() throws Throwable {
        ITextEditor editor = open(stock());
        assertTrue(holds(APPLIES));
        editor.selectAndReveal(SpecEditors.document(editor).get().indexOf("add("), 0);
        OpenWizard dialog = dialog();
        assertEquals(List.of("add()"), ticked(dialog, "Infer contracts for"));
        OpenWizard.tickRow(dialog.field("Trust", Table.class), "discard()", false);
        dialog.choose("Network", TRAIN);
        dialog.press("Finish");
        awaitEnd();

        assertTrue(sentences().contains("Wrote " + project.getFullPath() + "/Stock.network."), sentences());
        assertFalse(project.getFile("Stock.network").readString().isBlank());
        assertShows("ensures items == \\\\old\\(items\\) \\+ 1;");
        assertShows("Breach in void discard.*");
        ITestRunSession session =
                junitRun(() -> inPreview("Add Generated Tests", () -> press("add"), preview -> preview.press("OK")));
        assertEquals(ITestElement.Result.OK, session.getTestResult(true));
    }
}
