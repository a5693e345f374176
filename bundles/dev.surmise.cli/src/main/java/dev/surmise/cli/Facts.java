package dev.surmise.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.surmise.core.Printable;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.Item;
import dev.surmise.lang.checking.LogReport;
import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RepairOutcome;
import dev.surmise.timed.json.TimedJson;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Report;
import dev.surmise.traces.checking.Breach;
import dev.surmise.traces.checking.TraceReport;
import dev.surmise.traces.inference.Accuracy;
import dev.surmise.traces.inference.Inferred;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each command puts in its report. */
final class Facts {
    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private record Learned(
            String ending, JsonElement automaton, long tests, long inputs, long agreeing, List<String> text) {}

    private record Machine(String ending, JsonElement machine, int traces, Accuracy heldOut, List<String> text) {}

    private record Repaired(
            String ending, String pattern, @Nullable String original, long queries, List<String> text) {}

    private record Block(String name, String status, String summary, List<Difference> differences) {}

    private record Difference(
            String message, List<String> places, @Nullable String test) {}

    private Facts() {}

    static String print(JsonObject report) {
        return Printable.encodable(JSON.toJson(report)) + "\n";
    }

    static JsonObject of(Outcome outcome) {
        return tree(new Learned(
                word(outcome.ending().getClass().getSimpleName().replaceAll("(?<=.)\\p{Lu}", "_$0")),
                JsonParser.parseString(TimedJson.write(outcome.automaton())),
                outcome.effort().tests(),
                outcome.effort().inputs(),
                outcome.agreeing(),
                Report.of(outcome, Specifications::print).lines().toList()));
    }

    static JsonObject of(String name, Inferred inferred) {
        return tree(new Machine(
                word(inferred.ending().name()),
                JsonParser.parseString(MachineJson.write(new NamedMachine(name, inferred.machine()))),
                inferred.traces(),
                inferred.heldOut(),
                inferred.report()));
    }

    static JsonObject of(RepairOutcome outcome) {
        return tree(new Repaired(
                word(outcome.ending().name()),
                outcome.result().pattern(),
                outcome.original().map(Regex::pattern).orElse(null),
                outcome.queries(),
                outcome.report().lines().toList()));
    }

    static JsonObject of(BlockReport report, Path spec) {
        return block(
                report.name(),
                word(report.status().name()),
                report.summary(),
                report.problems().stream().map(item -> difference(item, Stream.empty(), spec)));
    }

    static JsonObject of(String name, LogReport report, Path log, Path spec) {
        return block(
                name,
                report.breaches().isEmpty() ? "passed" : "failed",
                report.summary(),
                report.breaches().stream().map(it -> difference(it.item(), Stream.of(log + ":" + it.line()), spec)));
    }

    static JsonObject of(String name, TraceReport report) {
        return block(
                name,
                report.breaches().isEmpty() ? "passed" : "failed",
                report.summary(name),
                report.breaches().stream()
                        .map(it -> new Difference(
                                it.message(),
                                it.cases().stream().map(Breach.Case::place).toList(),
                                null)));
    }

    static JsonObject of(BlockComparison block) {
        return block(
                block.name(),
                word(block.result().name()),
                block.summary() + block.caveat().map(it -> "\n" + it).orElse(""),
                Stream.of(block.first(), block.second())
                        .flatMap(side -> side.run().stream()
                                .map(run -> new Difference(
                                        "What " + side.label() + " does.", List.of(), Specifications.print(run)))));
    }

    /** A list with one item. */
    static JsonObject item(String key, String text) {
        return list(key, JSON.toJsonTree(List.of(text)));
    }

    static JsonObject list(String key, JsonElement items) {
        JsonObject json = new JsonObject();
        json.add(key, items);
        return json;
    }

    private static Difference difference(Item item, Stream<String> places, Path spec) {
        return new Difference(
                item.message(),
                Stream.concat(places, item.range().stream().map(it -> spec + ":" + it.line() + ":" + it.column()))
                        .toList(),
                item.test().map(Specifications::print).orElse(null));
    }

    private static JsonObject block(String name, String status, String summary, Stream<Difference> differences) {
        return list("blocks", JSON.toJsonTree(List.of(new Block(name, status, summary, differences.toList()))));
    }

    private static JsonObject tree(Record facts) {
        return JSON.toJsonTree(facts).getAsJsonObject();
    }

    private static String word(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
