package dev.surmise.traces.json;

import static dev.surmise.core.json.JsonCursor.quote;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Reads the top-level object. Keys that it does not know are notes, and are skipped. */
final class MachineReader {
    private final JsonCursor json;
    private final Set<String> listed = new LinkedHashSet<>();
    private final Set<String> accepting = new LinkedHashSet<>();
    private final List<StateMachine.Edge> edges = new ArrayList<>();
    private final Map<List<String>, Problem.Range> places = new HashMap<>();
    private String name = "Model";
    private String initial = "";

    MachineReader(JsonCursor json) {
        this.json = json;
    }

    NamedMachine read() throws BadInputException {
        Problem.Range start = json.document(
                () -> json.object("a state machine", List.of("initial", "accepting", "edges"), this::member));
        Set<String> states = new LinkedHashSet<>(listed);
        edges.forEach(edge -> states.add(edge.from()));
        edges.forEach(edge -> states.add(edge.to()));
        if (edges.isEmpty()) {
            states.add(initial);
        }
        Optional<String> unknown = Stream.concat(Stream.of(initial), accepting.stream())
                .filter(it -> !states.contains(it))
                .findFirst();
        if (unknown.isPresent()) {
            throw new BadInputException(
                    "json.undeclared",
                    "The state " + quote(unknown.get()) + " is in no edge, and not in \"states\".",
                    start);
        }
        return new NamedMachine(
                name,
                new StateMachine(
                        initial,
                        states.stream()
                                .map(it -> new StateMachine.State(it, accepting.contains(it)))
                                .toList(),
                        edges));
    }

    private void member(String key) throws IOException, BadInputException {
        switch (key) {
            case "version" -> json.version(MachineJson.VERSION);
            case "name" -> name = json.string("a name");
            case "states" -> listed.addAll(json.list("states", () -> json.string("a state")));
            case "initial" -> initial = json.string("a state");
            case "accepting" -> accepting.addAll(json.list("states", () -> json.string("a state")));
            case "edges" -> edges.addAll(json.list("edges", this::edge));
            default -> json.skip();
        }
    }

    private StateMachine.Edge edge() throws IOException, BadInputException {
        Map<String, String> names = new HashMap<>();
        LongStream.Builder traffic = LongStream.builder();
        Problem.Range place = json.object("an edge", List.of("from", "action", "to"), key -> {
            switch (key) {
                case "from", "to" -> names.put(key, json.string("a state"));
                case "action" -> names.put(key, json.string("an event"));
                case "traffic" -> traffic.add(json.count("Traffic", StateMachine.Edge.TRAFFIC_DIGITS));
                default ->
                    throw json.error(
                            "json.unknown-key",
                            "An edge of a state machine has \"from\", \"action\", \"to\" and \"traffic\", but no "
                                    + quote(key) + ".");
            }
        });
        var edge = new StateMachine.Edge(
                Objects.requireNonNull(names.get("from")),
                Objects.requireNonNull(names.get("action")),
                Objects.requireNonNull(names.get("to")),
                traffic.build().findFirst());
        Problem.Range rival = places.putIfAbsent(List.of(edge.from(), edge.event()), place);
        if (rival != null) {
            throw new BadInputException(
                    "json.nondeterministic",
                    "The state " + quote(edge.from()) + " already has an edge for " + quote(edge.event()) + ", in line "
                            + rival.line() + ".",
                    place);
        }
        return edge;
    }
}
