package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.junit.jupiter.api.Test;

/** In these sources and rows, § is the caret, and ' stands for a double quote. */
class ExpectationDialogTest extends RepairWorkbench {
    @Test
    void repairsASplitFromItsParts() throws Exception {
        repairs("s.split('§,', -1)", "a;b,", "'a', 'b', ''", "'a', 'b', ''", "'a;b', ''");
    }

    @Test
    void repairsAReplacementFromItsResult() throws Exception {
        repairs("s.replaceAll('§([0-9])', '<$1>')", "a12", "a<12>", "'a<12>'", "'a<1><2>'");
    }

    @Test
    void repairsAFindFromItsMatch() throws Exception {
        repairs("java.util.regex.Pattern.compile('§#[a-z]', 2).matcher(s).find()", "x #Ab!", "#Ab", "'#Ab'", "'#A'");
    }

    @Test
    void offersWhatTheOldRegexGivesAndRefusesPartsThatAreNotQuoted() throws Exception {
        edit("s.split('§\\\\s')");
        inDialog(dialog -> {
            dialog.press("Escapes");
            dialog.example().setText(code("a\\t'b'\\''"));
            assertEquals(code("'a', '\\'b\\'\\'\\''"), dialog.outcome().getText());
            for (String wrong : List.of("a, b", "'a' 'b'", "'a", "'\\q'", "'a').of('b'")) {
                dialog.outcome().setText(code(wrong));
                dialog.press("Expect");
                assertEquals(List.of(), dialog.rows(), wrong);
            }
        });
    }

    @Test
    void aRowShowsThatTheCallFailsOrBacktracks() throws Exception {
        edit("s.replaceAll('§(.*a){20}b', '$2')");
        inDialog(dialog -> {
            dialog.example().setText("a".repeat(60));
            dialog.press("Expect");
            assertEquals("✗ backtracks too much.", dialog.rows().get(0).get(2));
        });
        edit("s.replaceAll('§a', '$2')");
        inDialog(dialog -> {
            dialog.example().setText("a");
            dialog.press("Expect");
            assertEquals("✗ fails: No group 2.", dialog.rows().get(0).get(2));
        });
    }

    private void repairs(String call, String text, String typed, String expected, String old) throws Exception {
        addJUnit();
        IFile file = edit(call);
        inDialog(dialog -> {
            dialog.example().setText(text);
            dialog.outcome().setText(code(typed));
            dialog.press("Expect");
            repair(dialog);
            assertEquals(
                    List.of(List.of('"' + text + '"', code(expected), "✗ " + code(old), "✓ " + code(expected))),
                    dialog.rows(),
                    dialog.report());
            dialog.press("Write a JUnit test");
            dialog.press("OK");
        });
        assertEquals("1 passed, 0 failed", runJUnit("LinesRegexTest"));

        String literal = code(call.replaceAll(".*?'§(.*?)'.*", "'$1'"));
        String repaired = text(file);
        assertTrue(repaired.contains(code(call.replaceAll("'§.*?'", "READ_LINE_REGEX"))), repaired);
        page.closeAllEditors(false);
        int value = repaired.indexOf("= ") + 2;
        file("src/Lines.java", repaired.substring(0, value) + literal + repaired.substring(repaired.indexOf(";\n")));
        assertEquals("0 passed, 1 failed", runJUnit("LinesRegexTest"));
    }

    private IFile edit(String call) throws Exception {
        page.closeAllEditors(false);
        String source =
                code("class Lines {\n    Object readLine(String s) {\n        return " + call + ";\n    }\n}\n");
        IFile file = file("src/Lines.java", source.replace("§", ""));
        open(file).selectAndReveal(source.indexOf('§'), 0);
        return file;
    }

    private static String code(String text) {
        return text.replace('\'', '"');
    }
}
