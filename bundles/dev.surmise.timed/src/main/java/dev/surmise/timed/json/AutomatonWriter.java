package dev.surmise.timed.json;

import static dev.surmise.core.json.JsonCursor.quote;

import dev.surmise.core.json.JsonCursor;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.steps.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lays the JSON out with one edge per line, so that a changed edge is one line of a diff. */
final class AutomatonWriter {
    private AutomatonWriter() {}

    static String write(TimedAutomaton automaton) {
        Unit unit = unit(automaton);
        List<String> members = new ArrayList<>();
        members.add("\"version\": " + (automaton.edges().stream().anyMatch(Edge::isSilent) ? TimedJson.VERSION : 1));
        members.add("\"name\": " + quote(automaton.name()));
        if (unit != Unit.NONE) {
            members.add("\"unit\": " + quote(unit.symbol()));
        }
        members.add("\"inputs\": " + names(automaton.inputs()));
        members.add("\"outputs\": " + names(automaton.outputs()));
        members.add("\"clocks\": " + names(automaton.clocks()));
        members.add("\"locations\": " + names(automaton.locations()));
        members.add("\"initial\": " + quote(automaton.initial()));
        members.add(
                automaton.edges().isEmpty()
                        ? "\"edges\": []"
                        : Folding.unfold(automaton).stream()
                                .map(edge -> edge(edge, unit))
                                .collect(Collectors.joining(",\n    ", "\"edges\": [\n    ", "\n  ]")));
        return "{\n  " + String.join(",\n  ", members) + "\n}\n";
    }

    /** The longest unit in which each constant is a whole number. */
    private static Unit unit(TimedAutomaton automaton) {
        return automaton.edges().stream()
                .flatMap(edge -> edge.guard().stream())
                .map(Bound::constant)
                .filter(Time::physical)
                .map(Time::naturalUnit)
                .min(Comparator.naturalOrder())
                .orElse(Unit.NONE);
    }

    private static String edge(Edge edge, Unit unit) {
        String action = edge.input()
                .map(input -> input + "?")
                .orElseGet(() ->
                        edge.isSilent() ? EdgeReader.SILENT : edge.outputs().get(0) + "!");
        return "{\"from\": %s, \"action\": %s, \"guard\": %s, \"resets\": %s, \"to\": %s}"
                .formatted(
                        quote(edge.from()),
                        quote(action),
                        list(edge.guard(), bound -> bound(bound, unit)),
                        names(edge.resets()),
                        quote(edge.to()));
    }

    private static String bound(Bound bound, Unit unit) {
        return "[%s, %s, %s]"
                .formatted(
                        quote(bound.clock()),
                        quote(bound.relation().symbol()),
                        bound.constant().in(unit).toPlainString());
    }

    private static String names(List<String> names) {
        return list(names, JsonCursor::quote);
    }

    private static <T> String list(List<T> items, Function<T, String> printer) {
        return items.stream().map(printer).collect(Collectors.joining(", ", "[", "]"));
    }
}
