package dev.surmise.timed.json;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem.Range;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.internal.steps.Folding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads an automaton's object. Keys that it does not know, such as {@code source}, are notes and are skipped. */
final class AutomatonReader {
    private static final List<String> REQUIRED = List.of("inputs", "outputs", "initial", "edges");

    private final JsonCursor json;
    private final Set<String> inputs = new LinkedHashSet<>();
    private final Set<String> outputs = new LinkedHashSet<>();
    private final Set<String> clocks = new LinkedHashSet<>();
    private final Set<String> listed = new LinkedHashSet<>();
    private final List<EdgeReader> edgeReaders = new ArrayList<>();
    private String name = "Model";
    private String initial = "";
    private Unit unit = Unit.NONE;

    AutomatonReader(JsonCursor json) {
        this.json = json;
    }

    TimedAutomaton read() throws IOException, BadInputException {
        Range start = json.object("an automaton", REQUIRED, this::member);
        var declared = new EdgeReader.Declared(inputs, outputs, clocks, unit);
        List<Edge> edges = new ArrayList<>();
        for (EdgeReader edge : edgeReaders) {
            edges.add(edge.resolve(declared));
        }
        Set<String> locations = new LinkedHashSet<>(listed);
        edges.forEach(edge -> locations.add(edge.from()));
        edges.forEach(edge -> locations.add(edge.to()));
        if (locations.add(initial) && !edges.isEmpty()) {
            throw new BadInputException(
                    "json.undeclared",
                    "The initial location \"" + initial + "\" is in no edge, and not in \"locations\".",
                    start);
        }
        return Folding.fold(
                new TimedAutomaton(
                        name,
                        List.copyOf(inputs),
                        List.copyOf(outputs),
                        List.copyOf(clocks),
                        List.copyOf(locations),
                        initial,
                        edges),
                listed);
    }

    private void member(String key) throws IOException, BadInputException {
        switch (key) {
            case "version" -> json.version(TimedJson.VERSION);
            case "name" -> name = json.string("a name");
            case "unit" -> unit = unit();
            case "inputs" -> names(key, inputs);
            case "outputs" -> names(key, outputs);
            case "clocks" -> names(key, clocks);
            case "locations" -> names(key, listed);
            case "initial" -> initial = json.string("a location");
            case "edges" -> edgeReaders.addAll(json.list("edges", () -> new EdgeReader(json)));
            default -> json.skip();
        }
    }

    private Unit unit() throws IOException, BadInputException {
        String symbol = json.string("a unit");
        return Unit.of(symbol)
                .orElseThrow(() ->
                        json.error("json.unit", "The unit \"" + symbol + "\" is none of " + Unit.symbols() + "."));
    }

    private void names(String key, Set<String> names) throws IOException, BadInputException {
        json.list("names", () -> {
            String next = json.string("a name");
            if (!names.add(next)) {
                throw json.error("json.duplicate-name", "\"" + next + "\" is in \"" + key + "\" twice.");
            }
            return next;
        });
    }
}
