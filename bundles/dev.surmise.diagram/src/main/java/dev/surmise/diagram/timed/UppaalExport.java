package dev.surmise.diagram.timed;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.uppaal.Position;
import dev.surmise.timed.uppaal.UppaalXml;
import java.util.HashMap;
import java.util.Map;

/** UPPAAL XML whose locations lie as in the diagram. */
public final class UppaalExport {
    /** UPPAAL needs room for the locations in between, and for the loops of ignored inputs. */
    private static final double SPREAD = 2.5;

    private UppaalExport() {}

    public static String of(TimedAutomaton automaton) throws BadInputException {
        Graph graph = TimedGraphs.of(automaton);
        return Scene.refusal(graph).isPresent()
                ? UppaalXml.write(automaton, Map.of())
                : of(automaton, Scene.of(graph, Cancellation.NEVER));
    }

    /** The same for an automaton that is laid out already. */
    public static String of(TimedAutomaton automaton, Scene scene) throws BadInputException {
        Map<String, Position> positions = new HashMap<>();
        for (Scene.Bubble bubble : scene.bubbles()) {
            int index = bubble.element().index();
            if (!bubble.alias() && index < automaton.locations().size()) {
                Point centre = bubble.box().centre();
                positions.put(automaton.locations().get(index), new Position((int) (SPREAD * centre.x()), (int)
                        (SPREAD * centre.y())));
            }
        }
        return UppaalXml.write(automaton, positions);
    }
}
