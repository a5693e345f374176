package dev.surmise.lang.internal.parsing;

import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.traces.machines.StateMachine;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Turns the tree of a state machine into the engine's values. */
public final class MachineMeaning {
    private static final Pattern COUNT = Pattern.compile("\\d{1," + StateMachine.Edge.TRAFFIC_DIGITS + "}");

    private MachineMeaning() {}

    public static boolean isMachine(AutomatonDecl block) {
        return block.getLocations().stream().anyMatch(LocationDecl::isAccepting);
    }

    public static StateMachine.Edge edge(EdgeDecl edge) {
        return new StateMachine.Edge(
                ((LocationDecl) edge.eContainer()).getName(),
                edge.getInput().getInput().getName(),
                edge.getTarget().getName(),
                traffic(edge));
    }

    /** Empty if none is written, or if it is no whole number. */
    public static OptionalLong traffic(EdgeDecl edge) {
        return edge.getTraffic() != null && COUNT.matcher(edge.getTraffic()).matches()
                ? OptionalLong.of(Long.parseLong(edge.getTraffic()))
                : OptionalLong.empty();
    }
}
