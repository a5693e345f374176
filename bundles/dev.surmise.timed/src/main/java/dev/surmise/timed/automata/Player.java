package dev.surmise.timed.automata;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays many scenarios on one automaton, each in a time that does not depend on the automaton's size. */
public final class Player {
    private final TimedAutomaton automaton;
    private final Map<String, List<Edge>> leaving;
    private final Map<Edge, Integer> indexes = new HashMap<>();

    public Player(TimedAutomaton automaton) {
        this.automaton = automaton;
        leaving = automaton.edgesByLocation();
        for (int i = 0; i < automaton.edges().size(); i++) {
            indexes.putIfAbsent(automaton.edges().get(i), i);
        }
    }

    public TimedAutomaton automaton() {
        return automaton;
    }

    public Run start() {
        return new Run(automaton, leaving);
    }

    public Playback play(Scenario scenario) {
        return new Playback(start(), indexes, scenario);
    }
}
