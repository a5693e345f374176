package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.junit.jupiter.api.Test;

/** In these sources and rows, § is the caret, and ' stands for a double quote. */
class ExpectationDialogTest extends RepairWorkbench {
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
