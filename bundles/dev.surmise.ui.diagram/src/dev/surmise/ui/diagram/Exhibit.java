package dev.surmise.ui.diagram;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.Optional;

/**
 * An automaton for the Diagram view.
 *
 * @param before an earlier automaton, from which the differences are marked
 * @param run what the user can step through
 */
public record Exhibit(
        String title, TimedAutomaton automaton, Optional<TimedAutomaton> before, Optional<Scenario> run) {}
