package dev.surmise.testgen.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    @Test
    void namesNotesAndFindingsStayText(@TempDir Path folder) throws IOException {
        String text = "<script>&lt; \"%s\" \\u0041 $1 */ <!-- report -->";
        Outcome outcome = Outcome.of(
                new Target(text, Set.of(), true, folder, "Gone.java", 2),
                new GeneratedTests(
                        text,
                        List.of(),
                        new Coverage(List.of(new Coverage.Line(text, text, 1, 1, 1, 2))),
                        List.of(new Finding(Finding.Kind.EXIT, text, "", text)),
                        1,
                        false,
                        List.of(text)));
        String page = HtmlReport.of(List.of(outcome, outcome), new Sources(List.of()));

        assertFalse(page.contains("<script"), page);
        String escaped = "&lt;script>&amp;lt; \"%s\" \\u0041 $1 */ &lt;!-- report -->";
        // For each class: its row, its heading, the note, the finding's two parts, the gap and the line.
        assertEquals(
                14,
                Pattern.compile(Pattern.quote(escaped)).matcher(page).results().count());
    }
}
