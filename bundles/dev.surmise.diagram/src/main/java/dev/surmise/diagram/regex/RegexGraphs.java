package dev.surmise.diagram.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.diagram.Change;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexAutomaton;
import java.util.List;
import java.util.stream.IntStream;

/** The automata of regexes as graphs. */
public final class RegexGraphs {
    private RegexGraphs() {}

    /** Refuses, with a sentence that says why, a regex that cannot be drawn. */
    public static Graph of(String title, Regex regex) throws BadInputException {
        RegexAutomaton automaton = RegexAutomaton.of(regex);
        return new Graph(
                title,
                IntStream.range(0, automaton.states())
                        .mapToObj(it -> new Graph.Node(
                                String.valueOf(it),
                                it == 0,
                                automaton.accepting().contains(it),
                                Change.NONE))
                        .toList(),
                automaton.steps().stream()
                        .map(it -> new Graph.Link(
                                it.from(),
                                it.to(),
                                false,
                                List.of(new Phrase(it.characters(), Ink.INPUT, Phrase.Face.BOLD)),
                                Change.NONE))
                        .toList());
    }
}
