package dev.surmise.ui.tests.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.OpenWizard;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
                    @Override public void finalize() {}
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
        dialog.press("All");
        assertEquals(List.of("discard()", "put(E, int[])", "reserve()"), ticked(dialog, "Trust"));
        assertEquals("Error: Enter the file of a saved network in " + project.getName() + ".", dialog.message());
        dialog.choose("Network", TRAIN);
        assertTrue(dialog.canFinish());
        dialog.type("Network file", "../other/Shelf.network");
        assertEquals("Error: Enter a file in " + project.getName() + " for the network.", dialog.message());
        dialog.press("None");
        assertEquals("Error: Tick a method to infer contracts for.", dialog.message());
    }

    @Test
    void offersTheVeryMethodsThatTheEngineGivesContracts() throws Exception {
        file("src/shop/Named.java", "package shop; interface Named { default int letters() { return 4; } }");
        select(JavaCore.create(file("src/shop/Size.java", """
                package shop;
                enum Size implements Named {
                    SMALL;
                    static int most() { return 3; }
                    private int least() { return 0; }
                    void hide(Secret secret) {}
                    private static class Secret {}
                }""")));
        OpenWizard dialog = dialog();
        List<String> offered = ticked(dialog, "Infer contracts for");
        dialog.press("Finish");
        awaitEnd();
        List<String> taken = rows().filter(row -> row.getParentItem() == null)
                .flatMap(row -> Pattern.compile("\\w+\\(.*?\\)")
                        .matcher(row.getText())
                        .results()
                        .limit(1))
                .map(MatchResult::group)
                .sorted()
                .toList();
        assertEquals(taken, offered);
        assertTrue(taken.contains("letters()"), sentences());
    }

    @Test
    void aCollectionCanTrustAllThatItInheritsButOneMethod() throws Exception {
        select(JavaCore.create(file("src/shop/Bag.java", """
                package shop;
                public class Bag extends java.util.AbstractList<String> {
                    @Override public String get(int index) { throw new IndexOutOfBoundsException(); }
                    @Override public int size() { return 0; }
                }""")));
        OpenWizard dialog = dialog();
        OpenWizard.tickRow(dialog.field("Trust", Table.class), "get(int)", false);
        OpenWizard.tickRow(dialog.field("Infer contracts for", Table.class), "toArray(IntFunction<T[]>)", true);
        List<String> trusted = ticked(dialog, "Trust");
        assertFalse(trusted.contains("parallelStream()"));
        assertEquals(trusted.stream().distinct().toList(), trusted);
        dialog.press("Finish");
        awaitEnd();
        assertTrue(sentences().contains("A test cannot call toArray(IntFunction), so it"), sentences());
        assertShows(".*size\\(\\).*");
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
