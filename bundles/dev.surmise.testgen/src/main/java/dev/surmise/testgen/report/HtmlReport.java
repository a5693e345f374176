package dev.surmise.testgen.report;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The report as one page without scripts, which needs no other file. */
public final class HtmlReport {
    private final StringBuilder page = new StringBuilder();

    private HtmlReport() {}

    public static String of(List<Outcome> outcomes, Sources sources) throws IOException {
        HtmlReport report = new HtmlReport();
        if (outcomes.size() != 1) {
            report.overview(outcomes);
        }
        for (int i = 0; i < outcomes.size(); i++) {
            report.section("c" + i, outcomes.get(i), sources.of(outcomes.get(i).target()));
        }
        try (InputStream frame = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("page.html"))) {
            return new String(frame.readAllBytes(), StandardCharsets.UTF_8).replace("<!-- report -->", report.page);
        }
    }

    private void overview(List<Outcome> outcomes) {
        add("<p>%s</p>", escape(TestReport.total(outcomes)));
        add("<table class=\"classes\"><tr><th>Class<th>Tests<th>Branches<th>Lines<th>Findings");
        for (int i = 0; i < outcomes.size(); i++) {
            GeneratedTests tests = outcomes.get(i).tests();
            add(
                    "<tr><td><a href=\"#c%d\">%s</a><td>%,d<td>%s<td>%s<td>%d",
                    i,
                    escape(tests.className()),
                    TestReport.testCount(tests),
                    meter(Tally.ofBranches(tests.coverage())),
                    meter(Tally.ofLines(tests.coverage())),
                    tests.findings().size());
        }
        add("</table>");
    }

    private static String meter(Tally tally) {
        return tally.total() == 0
                ? "&ndash;"
                : String.format(
                        Locale.ROOT,
                        "%1$,d of %2$,d <meter value=\"%1$d\" max=\"%2$d\"></meter>",
                        tally.covered(),
                        tally.total());
    }

    private void section(String id, Outcome outcome, List<String> source) {
        GeneratedTests tests = outcome.tests();
        add("<h2 id=\"%s\">%s</h2>", id, escape(tests.className()));
        add("<p>%s</p>", escape(TestReport.summary(tests)));
        TestReport.notes(outcome).forEach(note -> add("<p class=\"note\">%s</p>", escape(note)));
        list(
                "Findings",
                tests.findings().stream()
                        .map(finding -> escape(TestReport.finding(finding)))
                        .toList());
        list(
                "Not reached",
                Gap.of(tests.className(), tests.coverage()).stream()
                        .map(gap -> linked(id, gap))
                        .toList());
        SortedMap<Integer, Coverage.Line> lines = Tally.byNumber(tests.coverage());
        if (!lines.isEmpty()) {
            // A shorter file is not the one that was compiled.
            listing(id, lines, source.size() < lines.lastKey() ? List.of() : source);
        }
    }

    private static String linked(String id, Gap gap) {
        return "<code>" + escape(gap.method()) + "</code>: " + Words.count(gap.branches(), "branch", "branches")
                + gap.numbers().stream()
                        .map(number -> ", <a href=\"#" + id + "-" + number + "\">line " + number + "</a>")
                        .collect(Collectors.joining());
    }

    private void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            add("<h3>%s</h3>\n<ul>\n<li>%s\n</ul>", heading, String.join("\n<li>", items));
        }
    }

    private void listing(String id, SortedMap<Integer, Coverage.Line> lines, List<String> source) {
        if (source.isEmpty()) {
            add("<p class=\"note\">Its source was not found.</p>");
        }
        add("<table class=\"source\"><tr><th>Line<th>Hits<th>Branches<th>%s", source.isEmpty() ? "Method" : "Source");
        for (int number = 1; number <= Math.max(source.size(), lines.lastKey()); number++) {
            Coverage.Line line = lines.get(number);
            if (line != null) {
                row(id, line, source.isEmpty() ? line.method() : source.get(number - 1));
            } else if (!source.isEmpty()) {
                add("<tr><td>%d<td><td><td>%s</tr>", number, escape(source.get(number - 1)));
            }
        }
        add("</table>");
    }

    private void row(String id, Coverage.Line line, String text) {
        add(
                "<tr id=\"%s-%d\" class=\"%s\"><td>%d<td>%,d<td>%s<td>%s</tr>",
                id,
                line.number(),
                line.hits() == 0 ? "missed" : line.coveredBranches() < line.branches() ? "partly" : "covered",
                line.number(),
                line.hits(),
                line.branches() == 0 ? "" : line.coveredBranches() + " of " + line.branches(),
                escape(text));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        page.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** For the content of an element. No user's text goes into an attribute. */
    private static String escape(String text) {
        return Printable.encodable(text).replace("&", "&amp;").replace("<", "&lt;");
    }
}
