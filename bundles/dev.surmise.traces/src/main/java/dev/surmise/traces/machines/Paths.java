package dev.surmise.traces.machines;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows the edges of a state machine by the names of its states and events. */
public final class Paths {
    private final StateMachine machine;
    private final Map<String, Map<String, StateMachine.Edge>> edges = new HashMap<>();
    private final Set<String> accepting = new HashSet<>();

    public Paths(StateMachine machine) {
        this.machine = machine;
        machine.states().stream().filter(StateMachine.State::accepting).forEach(it -> accepting.add(it.name()));
        machine.edges()
                .forEach(edge -> edges.computeIfAbsent(edge.from(), it -> new LinkedHashMap<>())
                        .putIfAbsent(edge.event(), edge));
    }

    public boolean isAccepting(String state) {
        return accepting.contains(state);
    }

    /** In the machine's order. */
    public List<StateMachine.Edge> leaving(String state) {
        return List.copyOf(edges.getOrDefault(state, Map.of()).values());
    }

    /** Empty if the state does not allow the event. */
    public Optional<String> next(String state, String event) {
        return Optional.ofNullable(edges.getOrDefault(state, Map.of()).get(event))
                .map(StateMachine.Edge::to);
    }

    /** The initial state, and the state after each event up to the first that is not allowed. */
    public List<String> along(List<String> events) {
        List<String> states = new ArrayList<>(List.of(machine.initial()));
        for (String event : events) {
            Optional<String> next = next(states.get(states.size() - 1), event);
            if (next.isEmpty()) {
                break;
            }
            states.add(next.get());
        }
        return states;
    }

    public boolean accepts(List<String> events) {
        List<String> states = along(events);
        return states.size() > events.size() && isAccepting(states.get(events.size()));
    }

    /** The states that some trace leads to. */
    public Set<String> reachable() {
        Set<String> reached = new HashSet<>(Set.of(machine.initial()));
        Deque<String> unexplored = new ArrayDeque<>(reached);
        while (!unexplored.isEmpty()) {
            for (StateMachine.Edge edge : leaving(unexplored.remove())) {
                if (reached.add(edge.to())) {
                    unexplored.add(edge.to());
                }
            }
        }
        return reached;
    }
}
