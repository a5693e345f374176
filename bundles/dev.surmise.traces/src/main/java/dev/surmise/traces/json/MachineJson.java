package dev.surmise.traces.json;

import static dev.surmise.core.json.JsonCursor.quote;

import dev.surmise.core.BadInputException;
import dev.surmise.core.json.JsonCursor;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** State machines as JSON. Reading what was written gives the same machine. */
public final class MachineJson {
    static final int VERSION = 1;

    private MachineJson() {}

    /** Whether a text, as far as it is JSON, is meant as a state machine and not as a timed automaton. */
    public static boolean holdsMachine(String text) {
        Set<String> keys = new HashSet<>();
        try {
            JsonCursor json = new JsonCursor(text);
            json.document(() -> json.object("an automaton", List.of(), key -> {
                keys.add(key);
                json.skip();
            }));
            return suitMachine(keys);
        } catch (BadInputException forTheReaderToReport) {
            return suitMachine(keys);
        }
    }

    public static NamedMachine read(String text) throws BadInputException {
        return new MachineReader(new JsonCursor(text)).read();
    }

    /** One edge per line, with a line break at the end. */
    public static String write(NamedMachine named) {
        StateMachine machine = named.machine();
        String edges = machine.edges().isEmpty()
                ? "[]"
                : machine.edges().stream()
                        .map(MachineJson::edge)
                        .collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"));
        return "{\n  \"version\": " + VERSION
                + ",\n  \"name\": " + quote(named.name())
                + ",\n  \"states\": " + names(machine.states().stream())
                + ",\n  \"initial\": " + quote(machine.initial())
                + ",\n  \"accepting\": " + names(machine.states().stream().filter(StateMachine.State::accepting))
                + ",\n  \"edges\": " + edges
                + "\n}\n";
    }

    /** A timed automaton must have outputs, and may have any other key as a note. */
    private static boolean suitMachine(Set<String> keys) {
        return !keys.contains("outputs") && (keys.contains("accepting") || keys.contains("states"));
    }

    private static String edge(StateMachine.Edge edge) {
        return "{\"from\": " + quote(edge.from()) + ", \"action\": " + quote(edge.event()) + ", \"to\": "
                + quote(edge.to())
                + (edge.traffic().isPresent()
                        ? ", \"traffic\": " + edge.traffic().getAsLong()
                        : "") + "}";
    }

    private static String names(Stream<StateMachine.State> states) {
        return states.map(it -> quote(it.name())).collect(Collectors.joining(", ", "[", "]"));
    }
}
