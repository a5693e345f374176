package dev.surmise.ui.tests.editor;

import static dev.surmise.ui.tests.Controls.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.diagram.Graph;
import dev.surmise.lang.Specifications;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.diagram.Diagrams;
import dev.surmise.ui.diagram.internal.DiagramView;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RegexBlockTest extends EditorBench {
    private static final String VERSION = """
            regex Version = /\\d+\\.\\d+/ {
              oracle Versions#isValid
              accepts "1.2", "10.0.3"
              rejects "1.", ""
            }
            """;

    @BeforeEach
    void addTheOracle() throws Exception {
        file("src/Versions.java", """
                public class Versions {
                    static boolean isValid(int n) { return true; }
                    static boolean isValid(String s) { return s.matches("[0-9]+([.][0-9]+){1,2}"); }
                }""");
    }

    @Test
    void underlinesTheExampleAtFaultAndOpensTheOracle() throws Exception {
        edit(VERSION);
        await("the warning", () -> under(WARNING).equals(List.of("\"10.0.3\"")));
        caret("\\d+|\\.");
        type("*");
        await("the error", () -> under(ERROR).equals(List.of("*")));
        caret("#is|Valid");
        press("F3");
        await(
                "the method",
                () -> page.getActiveEditor() instanceof ITextEditor java
                        && !java.equals(editor)
                        && SpecEditors.document(java).get().startsWith("isValid(String", SpecEditors.caret(java)));
    }

    @Test
    void theLinkRepairsTheBlockWithOneUndo() throws Exception {
        edit(VERSION + "regex Other = /a/ {}\n");
        String before = text();
        caret("Oth|er");
        StyledText widget = viewer().getTextWidget();
        await("the link", () -> widget.getLineVerticalIndent(0) > 0);
        CompletableFuture<Shell> opened = new CompletableFuture<>();
        CompletableFuture<Void> done = opened.thenAccept(dialog -> {
            try {
                push(dialog, "Repair");
                await("the result", () -> button(dialog, "Preview").isEnabled());

                push(dialog, "Preview");
                push(dialog, "OK");
            } finally {
                if (!dialog.isDisposed()) {
                    dialog.close();
                }
            }
        });
        watch(opened);
        await("the link to answer a click", () -> {
            Event click = new Event();
            click.button = 1;
            click.x = widget.getLocationAtOffset(0).x + 5;
            click.y = widget.getLinePixel(0) + 5;
            widget.notifyListeners(SWT.MouseMove, click);
            widget.notifyListeners(SWT.MouseUp, click);
            return done.isDone();
        });
        done.join();

        String pattern = Specifications.parse(text()).regexes().get(0).pattern().orElseThrow();
        assertTrue("4.5.6".matches(pattern) && !"1.2.3.4".matches(pattern), pattern);
        assertEquals(before.replace("\\d+\\.\\d+", pattern), text());
        editor.getAction(ITextEditorActionConstants.UNDO).run();
        assertEquals(before, text());
    }

    @Test
    void theDiagramFollowsTheCaretAndSaysWhatItCannotDraw() throws Exception {
        edit(LAMP + VERSION + "regex Twice = /(a)\\1/ {}\n");
        run("dev.surmise.ui.showDiagram", Map.of("regex", "Version"));
        DiagramView view = (DiagramView) page.findView(Diagrams.VIEW_ID);
        try {
            await("the regex", () -> view.canvas().description().equals("Diagram of Version"));
            assertEquals(
                    List.of(false, false, false, true),
                    view.canvas().scene().orElseThrow().graph().nodes().stream()
                            .map(Graph.Node::accepting)
                            .toList());
            caret("\\d+|\\.");
            type("*");
            await("the note", () -> view.getContentDescription().contains("not updated"));
            caret("Tw|ice");
            await("the sentence", () -> view.canvas().description().contains("back reference"));
            caret("La|mp");
            await("the automaton", () -> view.getContentDescription().equals("Lamp"));
        } finally {
            page.hideView(view);
        }
    }

    /** The dialog blocks its opener, so a timer has to find it. */
    private static void watch(CompletableFuture<Shell> opened) {
        Stream.of(Display.getCurrent().getShells())
                .filter(shell -> shell.isVisible() && shell.getText().equals("Repair Regular Expression"))
                .findFirst()
                .ifPresentOrElse(opened::complete, () -> Display.getCurrent().timerExec(20, () -> watch(opened)));
    }

    private static void push(Shell dialog, String label) {
        button(dialog, label).notifyListeners(SWT.Selection, new Event());
    }

    private static Button button(Shell dialog, String label) {
        return within(dialog, Button.class)
                .filter(it -> it.getText().replace("&", "").startsWith(label))
                .findFirst()
                .orElseThrow();
    }
}
