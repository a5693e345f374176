package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.ui.regex.dialog.RepairDialog;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.request.RepairRequest;
import dev.surmise.ui.tests.Controls;
import dev.surmise.worker.OracleSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RepairDialogTest extends RepairWorkbench {
    private static final String SOURCE = """
            package shop;

            import java.util.regex.Pattern;

            public class Codes {
                private static final Pattern CODE = Pattern.compile("#" + "\\\\d{3}");

                static boolean looksRight(String text) {
                    return CODE.matcher(text).matches();
                }
            }
            """;

    private IFile codes;
    private ITextEditor editor;

    @BeforeEach
    void putTheCaretInARegex() throws Exception {
        file("src/shop/Rules.java", """
                package shop;

                class Rules {
                    static boolean isCode(String s) {
                        return (s.length() == 4 || s.length() == 5) && s.startsWith("#")
                                && s.chars().skip(1).allMatch(c -> c >= '0' && c <= '9');
                    }

                    static void crash(String s) {
                        Runtime.getRuntime().halt(3);
                    }

                    static final java.util.Set<String> SEEN = new java.util.HashSet<>();

                    static boolean waver(String s) {
                        return isCode(s) && SEEN.add(s);
                    }

                    static void hang(String s) throws Exception {
                        Thread.currentThread().join();
                    }
                }
                """);
        codes = file("src/shop/Codes.java", SOURCE);
        editor = open(codes);
        editor.selectAndReveal(SOURCE.indexOf("{3}"), 0);
    }

    @Test
    void repairsALiteralAgainstAProjectMethodAndOneUndoTakesItBack() throws Exception {
        addJUnit();
        IFile taken = file("src/shop/CodesRegexTest.java", "// mine");
        inDialog(dialog -> {
            whenOpen(
                    "Choose a Method",
                    search -> {
                        Table methods = Controls.within(search.shell(), Table.class)
                                .findFirst()
                                .orElseThrow();
                        await(
                                "the methods",
                                () -> methods.getItemCount() == 5
                                        && !methods.getItem(2).getText().isEmpty());
                        methods.setSelection(2);
                        methods.notifyListeners(SWT.Selection, new Event());
                        search.press("OK");
                    },
                    () -> dialog.press("Search"));
            assertEquals("shop.Rules#isCode", dialog.method().getText());
            repair(dialog);
            assertTrue(dialog.report().contains("Newly accepted"), dialog.report());
            dialog.press("Write a JUnit test");
            dialog.press("Preview");
            dialog.press("OK");
        });
        assertEquals(SOURCE.replace("{3}", "{3,4}"), text(codes));
        IFile test = project.getFile("src/shop/CodesRegex2Test.java");
        assertTrue(text(test).contains("check(true, \"#"), text(test));
        assertEquals("// mine", text(taken));
        assertEquals("1 passed, 0 failed", runJUnit("shop.CodesRegex2Test"));
        String testCode = text(test);

        // Eclipse asks before an undo that reaches a second file.
        whenOpen(
                "Undo",
                question -> question.shell().getDefaultButton().notifyListeners(SWT.Selection, new Event()),
                this::undo);
        assertEquals(SOURCE, text(codes));
        assertFalse(test.exists());
        file("src/shop/CodesRegex2Test.java", testCode);
        assertEquals("0 passed, 1 failed", runJUnit("shop.CodesRegex2Test"));
    }

    @Test
    void anOracleThatFailsShowsWhyAndLeavesTheSourceAlone() throws Exception {
        inDialog(dialog -> Map.of(
                        "crash", "code 3", "hang", "hung", "waver", "then rejected", "missing", "has no method")
                .forEach((method, words) -> {
                    dialog.method().setText("shop.Rules#" + method);
                    repair(dialog);
                    assertTrue(dialog.report().contains(words), dialog.report());
                    assertFalse(dialog.button("OK").isEnabled());
                }));
        assertEquals(SOURCE, text(codes));
        assertFalse(editor.isDirty());
    }

    @Test
    void asksTheUserWhoCanUndoAnAnswerAndStop() throws Exception {
        inDialog(dialog -> {
            dialog.example().setText("#1234");
            dialog.press("Accept");
            dialog.press("Ask me");
            dialog.press("Repair");
            String first = nextQuestion(dialog);
            dialog.type('y');
            assertNotEquals(first, nextQuestion(dialog));
            dialog.type('u');
            assertEquals(first, nextQuestion(dialog));
            dialog.type(first.matches(".*\"#\\d{3,4}\".*") ? 'y' : 'n');
            nextQuestion(dialog);
            dialog.press("Stop");
            await("the report", () -> !dialog.report().isEmpty());
            assertTrue(dialog.report().contains("Stopped early."), dialog.report());
            assertTrue("#1234".matches(dialog.candidate()), dialog.candidate());
            assertTrue(dialog.button("OK").isEnabled());
        });
        page.closeAllEditors(false);
        open(codes).selectAndReveal(SOURCE.indexOf("{3}"), 0);
        inDialog(dialog -> {
            assertEquals(2, dialog.rows().size(), "the example and the answer outlast the dialog");
            assertTrue(dialog.button("Ask me").getSelection());
        });
    }

    @Test
    void quickAssistOpensTheDialogWhereExamplesAloneRepair() throws Exception {
        whenOpen(
                TITLE,
                dialog -> {
                    dialog.example().setText("#12");
                    dialog.press("Accept");
                    dialog.press("Only the examples");
                    repair(dialog);
                    assertTrue("#12".matches(dialog.candidate()), dialog.candidate());
                    dialog.press("OK");
                },
                () -> {
                    editor.getAdapter(ITextOperationTarget.class).doOperation(ISourceViewer.QUICK_ASSIST);
                    await("the proposal", () -> proposals().findAny().isPresent());
                    TableItem proposal = proposals().findAny().orElseThrow();
                    proposal.getParent().setSelection(proposal);
                    proposal.getParent().notifyListeners(SWT.DefaultSelection, new Event());
                });
        assertNotEquals(SOURCE, text(codes));
        undo();
        assertEquals(SOURCE, text(codes));
    }

    @Test
    void repairsAPatternInAnyFileAgainstAPresetOracle() throws Exception {
        IFile file = file("notes/code.txt", "code = /#\\d{3}/");
        editor = open(file);
        for (Judge judge : List.of(
                new Judge.OtherRegex(new Regex("#[0-9]{3,4}", Mode.MATCHES)),
                new Judge.External(new OracleSource.Expression("s.matches(\"#[0-9]{3,4}\")")))) {
            RepairRequest request = new RepairRequest(
                    new Regex("#\\d{3}", Mode.MATCHES),
                    judge,
                    Map.of("#", false),
                    List.of(),
                    pattern -> new ReplaceEdit(8, 6, pattern));
            whenOpen(
                    TITLE,
                    dialog -> {
                        repair(dialog);
                        dialog.press("Preview");
                        dialog.press("OK");
                    },
                    () -> RepairDialog.open(editor.getSite().getShell(), file, () -> request));
            assertEquals("code = /#\\d{3,4}/", text(file));
            undo();
            assertEquals("code = /#\\d{3}/", text(file));
        }
    }

    private void undo() {
        editor.getAction(ITextEditorActionConstants.UNDO).run();
    }

    private static Stream<TableItem> proposals() {
        return Stream.of(Display.getCurrent().getShells())
                .flatMap(shell -> Controls.within(shell, Table.class))
                .flatMap(table -> Stream.of(table.getItems()))
                .filter(item -> item.getText().startsWith(TITLE));
    }

    private static String nextQuestion(OpenDialog dialog) {
        await("a question", () -> !dialog.question().isEmpty());
        return dialog.question();
    }
}
