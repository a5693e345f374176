package dev.surmise.lang.checking;

import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.layout.Printer;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Player;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.checking.Course;
import dev.surmise.timed.checking.Fault;
import dev.surmise.timed.checking.Place;
import java.util.List;
import java.util.stream.Collectors;

/** Says places and faults in the notation of the language. */
final class Wording {
    /** Of a long run, so many of the last steps are quoted. */
    private static final int MOST_STEPS = 14;

    private static final int MOST_SILENT_EDGES = 3;

    private final Player player;
    private final TimedAutomaton automaton;

    Wording(Player player) {
        this.player = player;
        automaton = player.automaton();
    }

    /** The name of a place's test. */
    String name(Place place) {
        if (place instanceof Place.OnEdge on) {
            Edge edge = automaton.edges().get(on.edge());
            return Names.spell(edge.from()) + ": " + spell(edge);
        }
        return place instanceof Place.Ignoring ignoring
                ? Names.spell(ignoring.location()) + " ignores " + Names.spell(ignoring.input()) + "?"
                : Names.spell(((Place.Waiting) place).location()) + " waits in silence";
    }

    /** What is not done at a place, to follow "does not". */
    String duty(Place place) {
        if (place instanceof Place.OnEdge on) {
            Edge edge = automaton.edges().get(on.edge());
            return "follow '" + spell(edge) + "' in " + Names.spell(edge.from());
        }
        return place instanceof Place.Ignoring ignoring
                ? "ignore " + Names.spell(ignoring.input()) + "? in " + Names.spell(ignoring.location())
                : "stay silent in " + Names.spell(((Place.Waiting) place).location());
    }

    /** A line for what was expected, and one for what happened, each after a line break. */
    static String contrast(Fault fault) {
        List<Scenario.Step> expected = fault.expected().steps();
        List<Scenario.Step> happened = fault.happened().steps();
        int skipped = Math.max(0, Math.min(expected.size(), happened.size()) - MOST_STEPS);
        return "\n  expected: " + spell(expected, happened, skipped) + "\n  happened: "
                + spell(happened, expected, skipped);
    }

    /** A run does not show its silent time-outs, so a wrong one looks like a fault of some later edge. */
    String silence(Fault fault) {
        if (fault.remedy().isPresent()) {
            return "";
        }
        return new Course(player, fault.happened())
                .edges().stream()
                        .filter(index -> !fault.place().equals(new Place.OnEdge(index)))
                        .map(automaton.edges()::get)
                        .filter(Edge::isSilent)
                        .distinct()
                        .limit(MOST_SILENT_EDGES)
                        .map(edge -> "\n  The cause may be the silent time-out '" + spell(edge) + "' in "
                                + Names.spell(edge.from()) + ", which the spec takes on the way.")
                        .collect(Collectors.joining());
    }

    static String remedy(Fault fault) {
        return fault.remedy()
                .map(remedy -> "\n  The tests would pass "
                        + remedy.edge()
                                .map(edge -> "with '" + spell(edge)
                                        + (fault.place() instanceof Place.OnEdge ? "' instead." : "'."))
                                .orElse("without this edge."))
                .orElse("");
    }

    private static String spell(List<Scenario.Step> steps, List<Scenario.Step> other, int skipped) {
        List<Token> tokens = Printer.scenario(new Scenario(
                "", steps.subList(skipped, Math.min(steps.size(), skipped + 2 * MOST_STEPS))));
        String spelled = spell(tokens.subList(3, tokens.size() - 1));
        boolean stopsShort =
                steps.size() < other.size() && other.subList(0, steps.size()).equals(steps);
        return (skipped > 0 ? "... " : "")
                + spelled
                + (steps.isEmpty()
                        ? "no output at the start"
                        : stopsShort ? ", and no output then" : steps.size() > skipped + 2 * MOST_STEPS ? " ..." : "");
    }

    private static String spell(Edge edge) {
        return spell(Printer.edge(edge));
    }

    private static String spell(List<Token> tokens) {
        return tokens.stream()
                .map(it -> (it.role() == Role.ATTACHED ? "" : " ") + it.text())
                .collect(Collectors.joining())
                .strip();
    }
}
