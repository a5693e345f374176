package dev.surmise.testgen.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.GeneratedTests;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** The report for programs. docs/tests.md describes its keys. */
public final class JsonReport {
    private JsonReport() {}

    public static JsonArray of(List<Outcome> outcomes) {
        return objects(outcomes, JsonReport::describe);
    }

    private static void describe(Outcome outcome, JsonObject json) {
        GeneratedTests tests = outcome.tests();
        json.addProperty("class", tests.className());
        json.add("methods", strings(outcome.target().methods().stream().sorted().toList()));
        json.addProperty("source", outcome.target().source());
        json.addProperty("status", word(outcome.status()));
        json.addProperty("evaluations", tests.evaluations());
        json.addProperty("tests", TestReport.testCount(tests));
        json.add("files", strings(tests.files().stream().map(SourceFile::path).toList()));
        json.add("branches", tally(Tally.ofBranches(tests.coverage())));
        json.add("lines", tally(Tally.ofLines(tests.coverage())));
        json.add("notes", strings(tests.notes()));
        json.add("findings", findings(tests.findings()));
        json.add("coverage", objects(tests.coverage().lines(), JsonReport::describeLine));
    }

    public static JsonArray findings(List<Finding> findings) {
        return objects(findings, (finding, json) -> {
            json.addProperty("kind", word(finding.kind()));
            json.addProperty("method", finding.method());
            json.addProperty("signature", finding.signature());
            json.addProperty("description", finding.description());
        });
    }

    private static void describeLine(Coverage.Line line, JsonObject json) {
        json.addProperty("class", line.owner());
        json.addProperty("method", line.method());
        json.addProperty("line", line.number());
        json.addProperty("hits", line.hits());
        json.addProperty("coveredBranches", line.coveredBranches());
        json.addProperty("branches", line.branches());
    }

    private static JsonObject tally(Tally tally) {
        JsonObject json = new JsonObject();
        json.addProperty("covered", tally.covered());
        json.addProperty("total", tally.total());
        return json;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static JsonArray strings(List<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }

    private static <T> JsonArray objects(List<T> items, BiConsumer<T, JsonObject> describe) {
        JsonArray array = new JsonArray();
        for (T item : items) {
            JsonObject json = new JsonObject();
            describe.accept(item, json);
            array.add(json);
        }
        return array;
    }
}
