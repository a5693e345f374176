package dev.surmise.timed.json;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem.Range;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads one edge. It is checked later, because the declarations and the unit may follow it. */
final class EdgeReader {
    /** The action of a silent time-out. */
    static final String SILENT = "";

    private final JsonCursor json;
    private final Range place;
    private final List<Comparison> guard = new ArrayList<>();
    private final List<String> resets = new ArrayList<>();
    private String from = "";
    private String action = "";
    private String to = "";

    /** What the automaton declares. */
    record Declared(Set<String> inputs, Set<String> outputs, Set<String> clocks, Unit unit) {}

    private record Comparison(String clock, Relation relation, BigDecimal amount) {}

    EdgeReader(JsonCursor json) throws IOException, BadInputException {
        this.json = json;
        place = json.object("an edge", List.of("from", "action", "to"), this::member);
    }

    Edge resolve(Declared declared) throws BadInputException {
        List<Bound> bounds = new ArrayList<>();
        for (Comparison it : guard) {
            require(it.clock(), "clocks", declared.clocks());
            bounds.add(new Bound(it.clock(), it.relation(), Time.of(it.amount(), declared.unit())));
        }
        for (String clock : resets) {
            require(clock, "clocks", declared.clocks());
        }
        String name = action.substring(0, Math.max(0, action.length() - 1));
        if (action.endsWith("?")) {
            require(name, "inputs", declared.inputs());
            return new Edge(from, Optional.of(name), List.of(), bounds, resets, to);
        }
        List<String> outputs = action.equals(SILENT) ? List.of() : List.of(name);
        for (String output : outputs) {
            require(output, "outputs", declared.outputs());
        }
        try {
            return new Edge(from, Optional.empty(), outputs, bounds, resets, to);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("json.edge", String.valueOf(e.getMessage()), place);
        }
    }

    private void member(String key) throws IOException, BadInputException {
        switch (key) {
            case "from" -> from = json.string("a location");
            case "action" -> action = action();
            case "guard" ->
                guard.addAll(json.list(
                        "comparisons", () -> json.tuple("a comparison such as [\"c\", \"<\", 5]", this::comparison)));
            case "resets" -> resets.addAll(json.list("clocks", () -> json.string("a clock")));
            case "to" -> to = json.string("a location");
            // Skipping a misspelt "guard" would change the behaviour without a word.
            default ->
                throw json.error(
                        "json.unknown-key",
                        "An edge has no key \"" + key + "\". Its keys are from, action, guard, resets and to.");
        }
    }

    private String action() throws IOException, BadInputException {
        String text = json.string("an action");
        if (!text.equals(SILENT) && !text.endsWith("?") && !text.endsWith("!")) {
            throw json.error(
                    "json.action",
                    "The action \"" + text + "\" must end in ? (input) or ! (output), or be empty (silent time-out).");
        }
        return text;
    }

    private Comparison comparison() throws IOException, BadInputException {
        String clock = json.string("a clock");
        String symbol = json.string("an operator");
        Relation relation = Relation.of(symbol)
                .orElseThrow(
                        () -> json.error("json.operator", "The operator \"" + symbol + "\" is none of <, <=, >=, >."));
        BigDecimal amount = json.number();
        if (amount.signum() < 0) {
            throw json.error("json.number", "A time cannot be negative.");
        }
        return new Comparison(clock, relation, amount);
    }

    private void require(String name, String key, Set<String> names) throws BadInputException {
        if (!names.contains(name)) {
            throw new BadInputException(
                    "json.undeclared", "This edge uses \"" + name + "\", which is not in \"" + key + "\".", place);
        }
    }
}
