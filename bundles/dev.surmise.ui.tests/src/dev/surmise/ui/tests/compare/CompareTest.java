package dev.surmise.ui.tests.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.lang.Specifications;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.uppaal.UppaalXml;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.compare.BehaviourView;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.Exhibit;
import dev.surmise.ui.diagram.internal.DiagramView;
import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.Workbench;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.team.core.RepositoryProvider;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CompareTest extends Workbench {
    private static final String FILES = "dev.surmise.ui.compare.files";
    private static final String HISTORY = "dev.surmise.ui.compare.history";
    private static final String EXPLORER = "org.eclipse.jdt.ui.PackageExplorer";
    private static final String OLD = """
            automaton Breaker {
              inputs succeed, fail
              outputs opened, closed, rejected
              clocks c

              initial location Closed { fail? / opened! reset c -> Open }
              location Open {
                succeed? / rejected! when c <= 30s -> Open
                succeed? / closed!   when c > 30s  -> Closed
              }
            }
            """;
    private static final String NEW = OLD.replace("30s", "45s");

    @AfterEach
    void closeTheViews() {
        Stream.of(BehaviourView.ID, Diagrams.VIEW_ID, EXPLORER)
                .map(page::findView)
                .filter(Objects::nonNull)
                .forEach(page::hideView);
    }

    @Test
    void twoFilesShowTheTestOnBothSidesAndTheirEdgesInTheDiagram() throws Exception {
        select(file("A.surmise", OLD), file("B.surmise", NEW));
        run(FILES, Map.of());

        assertEquals("At the end of this test, A.surmise gives closed!, but B.surmise gives rejected!.", summary());
        assertEquals(
                List.of(
                        "0|fail?||fail?",
                        "0|opened!||opened!",
                        "0|wait 31s||wait 31s",
                        "31s|succeed?||succeed?",
                        "31s|closed!|\u2260|rejected!"),
                rows(table(1)));
        Exhibit second = drawn("Breaker in B.surmise, against A.surmise");
        assertEquals(Specifications.parse(OLD).automata().get(0).automaton(), second.before());
        assertEquals("as in B.surmise", second.run().orElseThrow().name());

        button(view(), "B.surmise").setSelection(false);
        button(view(), "A.surmise").setSelection(true);
        press(view(), "A.surmise");
        assertEquals(
                Optional.of(second.automaton()),
                drawn("Breaker in A.surmise, against B.surmise").before());
        press(view(), "&Copy Scenario");
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        assertEquals(
                "scenario \"as in A.surmise\" { fail? opened! wait 31s succeed? closed! }\n",
                clipboard.getContents(TextTransfer.getInstance()));
        clipboard.dispose();
    }

    @Test
    void theFirstBlockThatDiffersIsSelected() throws Exception {
        select(
                file("A.surmise", OLD + "regex Id = /\\d+/ {}"),
                file("B.surmise", "\uFEFF" + OLD.replace("\n", "\r\n") + "regex Id = /\\d*/ {}"));
        run(FILES, Map.of());

        assertEquals("Only B.surmise accepts \"\"", summary());
        assertEquals(List.of("Breaker|same", "Id|differs"), rows(table(0)));
        table(0).setSelection(0);
        table(0).notifyListeners(SWT.Selection, new Event());
        assertEquals("They behave the same, for all inputs at all times.", summary());
    }

    @Test
    void aSpecificationEqualsItsJson() throws Exception {
        String json = TimedJson.write(
                Specifications.parse(OLD).automata().get(0).automaton().orElseThrow());
        select(file("A.surmise", OLD), file("b.json", json));
        run(FILES, Map.of());
        assertEquals("They behave the same, for all inputs at all times.", summary());
    }

    @Test
    void aUppaalFileIsComparedToo() throws Exception {
        String xml = UppaalXml.write(
                Specifications.parse(NEW).automata().get(0).automaton().orElseThrow(), Map.of());
        select(file("A.surmise", OLD), file("b.xml", xml));
        run(FILES, Map.of());
        assertEquals("At the end of this test, A.surmise gives closed!, but b.xml gives rejected!.", summary());
    }

    @Test
    void unsavedTextIsComparedWithTheLocalHistory() throws Exception {
        IFile file = file("Breaker.surmise", OLD);
        file.setContents((OLD + "// saved").getBytes(StandardCharsets.UTF_8), true, true, null);
        var editor = open(file);
        page.activate(editor);
        SpecEditors.document(editor).set(NEW);
        run(HISTORY, Map.of());

        assertTrue(confirmDialog().endsWith("Local history"));
        assertTrue(summary().endsWith(" gives closed!, but the current file gives rejected!."), summary());
    }

    @Test
    void aTeamProvidersRevisionsAreOffered() throws Exception {
        file("committed", OLD);
        RepositoryProvider.map(project, OneCommit.ID);
        select(file("Breaker.surmise", NEW));
        run(HISTORY, Map.of());

        assertTrue(confirmDialog().endsWith("01234567  Add the breaker"));
        assertEquals(
                "At the end of this test, revision 01234567 gives closed!, but the current file gives rejected!.",
                summary());
    }

    @Test
    void aFileWithoutAHistorySaysSo() throws Exception {
        select(file("Breaker.surmise", OLD));
        run(HISTORY, Map.of());
        assertEquals("Cannot Compare: Breaker.surmise has no history yet. Each save adds to it.", refusal());
    }

    @Test
    void anErrorIsNamedWithItsFileAndLine() throws Exception {
        select(file("A.surmise", OLD), file("B.surmise", OLD.replace("-> Closed", "-> Shut")));
        run(FILES, Map.of());
        assertTrue(refusal().startsWith("Cannot Compare: There is an error in B.surmise, line 9: "));
        assertNull(page.findView(BehaviourView.ID));
    }

    @Test
    void otherFilesAreNotCompared() throws Exception {
        select(file("A.surmise", OLD), file("notes.txt", OLD));
        assertThrows(NotEnabledException.class, () -> run(FILES, Map.of()));
    }

    private void select(IFile... files) throws CoreException {
        IViewPart explorer = page.showView(EXPLORER);
        await("the selection", () -> {
            ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(files));
            return page.getSelection() instanceof StructuredSelection it
                    && it.toList().equals(List.of(files));
        });
    }

    /** Presses OK in the next dialog, and returns the selected row of its table. */
    private static String confirmDialog() {
        Display display = Display.getCurrent();
        AtomicReference<String> text = new AtomicReference<>();
        // The dialog runs its own event loop, so only a timer gets a turn while it is open.
        display.timerExec(10, new Runnable() {
            @Override
            public void run() {
                Optional<Shell> dialog = Stream.of(display.getShells())
                        .filter(shell -> shell.isVisible() && shell.getText().equals("Compare Behaviour"))
                        .findFirst();
                if (dialog.isEmpty()) {
                    display.timerExec(10, this);
                    return;
                }
                text.set(Controls.within(dialog.get(), Table.class)
                        .map(table -> table.getSelection()[0].getText())
                        .findFirst()
                        .orElseThrow());
                dialog.get().getDefaultButton().notifyListeners(SWT.Selection, new Event());
            }
        });
        await("a dialog", () -> text.get() != null);
        return text.get();
    }

    private Control view() {
        await("the Behaviour view", () -> page.findView(BehaviourView.ID) != null);
        return Controls.within(page.getWorkbenchWindow().getShell(), Table.class)
                .filter(table -> table.getColumnCount() == 2
                        && table.getColumn(1).getText().equals("Behaviour"))
                .findFirst()
                .orElseThrow()
                .getParent()
                .getParent();
    }

    private String summary() {
        return Controls.within(view(), StyledText.class)
                .findFirst()
                .orElseThrow()
                .getText();
    }

    private Table table(int index) {
        return Controls.within(view(), Table.class).toList().get(index);
    }

    private static List<String> rows(Table table) {
        return Stream.of(table.getItems())
                .map(item -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(item::getText)
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private Exhibit drawn(String title) {
        DiagramView diagram = (DiagramView) page.findView(Diagrams.VIEW_ID);
        await(
                title,
                () -> diagram.shown().filter(it -> it.title().equals(title)).isPresent());
        return diagram.shown().orElseThrow();
    }

    private static Button button(Control parent, String text) {
        return Controls.within(parent, Button.class)
                .filter(button -> button.getText().equals(text))
                .findFirst()
                .orElseThrow();
    }

    private static void press(Control parent, String text) {
        button(parent, text).notifyListeners(SWT.Selection, new Event());
    }
}
