package dev.surmise.ui.tests.testgen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.ReportWorkbench;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class GenerateTest extends ReportWorkbench {
    private static final String PREVIEW = "Add Generated Tests";

    GenerateTest() {
        super("dev.surmise.ui.testgen");
    }

    @Test
    void isOfferedForJavaCodeOnly() throws Exception {
        String applies = "dev.surmise.ui.testgen.applies";
        IFile cart = cart();
        select(JavaCore.create(cart.getParent()));
        assertTrue(holds(applies));
        select(JavaCore.create(project));
        assertFalse(holds(applies));
        open(cart);
        assertTrue(holds(applies));
        open(file("Empty.surmise", ""));
        assertFalse(holds(applies));
    }

    @Test
    void previewsAddsRunsAndUndoesTheTestsOfAProjectWithoutJUnit() throws Throwable {
        IFile cart = cart();
        IJavaProject java = JavaCore.create(project);
        List<IClasspathEntry> before = List.of(java.getRawClasspath());
        ITestRunSession session = junitRun(() -> {
            open(cart);
            OpenWizard dialog = dialog();
            assertTrue(dialog.text().contains("test becomes a source folder"), dialog.text());
            dialog.type("Most tries per class", "2000");
            inPreview(PREVIEW, () -> dialog.press("Finish"), preview -> {
                assertFalse(project.getFolder("test").exists());
                assertTrue(changes(preview).stream().allMatch(TreeItem::getChecked));
                await(
                        "the source",
                        () -> Controls.within(preview.shell(), StyledText.class)
                                .anyMatch(it -> it.getText().contains("@Test")));
                preview.press("OK");
            });
        });
        assertEquals(ITestElement.Result.OK, session.getTestResult(true));

        ITextEditor editor = open(cart);
        SpecEditors.document(editor).replace(0, 0, "// The marker follows its line.\n");
        page.showView("dev.surmise.ui.testgen.view");
        doubleClick(assertShows("Line \\d+ in add +1 of 2 branches not reached"));
        assertTrue(((ITextSelection) editor.getSelectionProvider().getSelection())
                .getText()
                .contains("items < 0"));

        RefactoringCore.getUndoManager().performUndo(null, null);
        assertEquals(before, List.of(java.getRawClasspath()));
        assertFalse(project.getFolder("test").exists());
        RefactoringCore.getUndoManager().performRedo(null, null);
        assertTrue(java.findType("shop.CartGeneratedTest").exists());
    }

    @Test
    void stopsOnCancelAndLeavesAnExistingFileAlone() throws Throwable {
        addJUnit();
        IFile mine = file("src/shop/CartGeneratedTest.java", "package shop; class CartGeneratedTest {}");
        file("src/shop/Broken.java", "package shop; class Broken { int size() { return \"\"; } }");
        file("src/shop/Priced.java", "package shop; interface Priced { int price(); }");
        select(JavaCore.create(cart().getParent()));
        OpenWizard dialog = dialog();
        assertEquals("package shop", dialog.field("Tests for", Combo.class).getText());
        dialog.choose("Test folder", "src");
        dialog.type("Time limit per class", "10min");
        dialog.press("Finish");
        await("the live coverage", () -> shows("Cart +[1-9]\\d* of \\d+ branches.* tried"));
        IFile edited = file(
                "src/shop/Cart.java",
                "// An edit during the run\n"
                        + project.getFile("src/shop/Cart.java").readString());
        run("dev.surmise.ui.testgen.cancel", Map.of());
        awaitEnd();
        List<String> lines = edited.readString().lines().toList();
        List<String> marked = Stream.of(
                        edited.findMarkers("dev.surmise.ui.testgen.unreached", false, IResource.DEPTH_ZERO))
                .map(it ->
                        lines.get(it.getAttribute(IMarker.LINE_NUMBER, 0) - 1).strip())
                .toList();
        assertTrue(marked.contains("if (items < 0) {"), marked::toString);

        assertShows("Broken +Broken.java has compile errors.*");
        assertShows("Cart +\\d+ tests? cover.*");
        assertFalse(shows("Priced.*"));
        inPreview(PREVIEW, () -> run("dev.surmise.ui.testgen.add", Map.of()), preview -> {
            assertEquals(
                    List.of(false),
                    changes(preview).stream().map(TreeItem::getChecked).toList());
            preview.press("OK");
        });
        assertEquals("package shop; class CartGeneratedTest {}", mine.readString());
    }

    @Test
    void fillsTheDialogFromTheCaretAndSaysWhatIsWrong() throws Exception {
        file("pom.xml", "<project/>");
        file("Empty.surmise", "");
        ITextEditor editor = open(cart());
        editor.selectAndReveal(SpecEditors.document(editor).get().indexOf("add("), 0);
        OpenWizard dialog = dialog();

        assertEquals(
                List.of("add() of Cart", "Cart"),
                List.of(dialog.field("Tests for", Combo.class).getItems()));
        Combo folder = dialog.field("Test folder", Combo.class);
        assertEquals("Error: Cannot nest", messageFor(dialog, "src/test/java").substring(0, 18));
        assertEquals(
                "Error: Enter a folder in " + project.getName() + ", such as test.", messageFor(dialog, "../other"));
        folder.setText("tests");
        assertTrue(dialog.text().contains("<artifactId>junit-jupiter</artifactId>"), dialog.text());
        dialog.type("Seed", "x");
        assertFalse(dialog.canFinish());
        dialog.type("Seed", "-7");
        dialog.type("Specification", "Empty.surmise");
        dialog.press("Finish");
        assertEquals("Error: Empty.surmise has no grammar and no state machine.", dialog.message());
    }

    private IFile cart() throws Exception {
        return example("tests-in-eclipse.md", "src/shop/Cart.java");
    }

    private static OpenWizard dialog() throws Exception {
        run("dev.surmise.ui.generateTests", Map.of());
        return OpenWizard.titled("Generate Tests").orElseThrow();
    }

    private static String messageFor(OpenWizard dialog, String folder) {
        dialog.field("Test folder", Combo.class).setText(folder);
        return dialog.message();
    }
}
