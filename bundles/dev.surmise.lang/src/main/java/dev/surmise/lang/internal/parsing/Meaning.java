package dev.surmise.lang.internal.parsing;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scoping.Kind;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.BoundDecl;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.InputUse;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.OutputUse;
import dev.surmise.lang.internal.syntax.ScenarioDecl;
import dev.surmise.lang.internal.syntax.Step;
import dev.surmise.lang.internal.syntax.SystemDecl;
import dev.surmise.lang.internal.syntax.TimeLiteral;
import dev.surmise.lang.internal.syntax.WaitStep;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemSource;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Turns a syntax tree without errors into the engines' values. */
public final class Meaning {
    private Meaning() {}

    public static AutomatonBlock block(AutomatonDecl block) {
        return new AutomatonBlock(
                block.getName(),
                block.getSystems().stream().findFirst().map(Meaning::system),
                block.getLocations().stream()
                        .filter(LocationDecl::isInitial)
                        .findFirst()
                        .map(initial -> automaton(
                                block,
                                initial,
                                block.getLocations().stream()
                                        .flatMap(it -> it.getEdges().stream())
                                        .toList())),
                block.getScenarios().stream().map(Meaning::scenario).toList(),
                Kind.INPUT.namesIn(block),
                Kind.OUTPUT.namesIn(block));
    }

    public static Edge edge(EdgeDecl edge) {
        return new Edge(
                ((LocationDecl) edge.eContainer()).getName(),
                Optional.ofNullable(edge.getInput()).map(it -> it.getInput().getName()),
                edge.getOutputs().stream().map(it -> it.getOutput().getName()).toList(),
                edge.getGuard().stream().map(Meaning::bound).toList(),
                edge.getResets().stream().map(it -> it.getClock().getName()).toList(),
                edge.getTarget().getName());
    }

    public static Scenario scenario(ScenarioDecl scenario) {
        return new Scenario(
                scenario.getName(),
                scenario.getSteps().stream().map(Meaning::step).toList());
    }

    public static SystemSource system(SystemDecl system) {
        Optional<Time> resolution = Optional.ofNullable(system.getResolution()).map(Meaning::time);
        if (!system.getSegments().isEmpty()) {
            return new SystemSource.Adapter(String.join(".", system.getSegments()), resolution);
        }
        Unit unit = Optional.ofNullable(system.getUnit()).flatMap(Unit::of).orElse(Unit.NONE);
        Optional<Time> tolerance = Optional.ofNullable(system.getTolerance()).map(Meaning::time);
        return system.getAddress() == null
                ? new SystemSource.Command(system.getCommand(), unit, resolution, tolerance)
                : new SystemSource.Connection(system.getAddress(), unit, resolution, tolerance);
    }

    /** With only the given edges, and each name once. */
    public static TimedAutomaton automaton(AutomatonDecl block, LocationDecl initial, List<EdgeDecl> edges) {
        return new TimedAutomaton(
                block.getName(),
                Kind.INPUT.namesIn(block),
                Kind.OUTPUT.namesIn(block),
                Kind.CLOCK.namesIn(block),
                Kind.LOCATION.namesIn(block),
                initial.getName(),
                edges.stream().map(Meaning::edge).toList());
    }

    private static Bound bound(BoundDecl bound) {
        return new Bound(
                bound.getClock().getName(),
                Bound.Relation.of(bound.getRelation()).orElseThrow(),
                time(bound.getConstant()));
    }

    public static Scenario.Step step(Step step) {
        if (step instanceof InputUse) {
            return new Scenario.Input(writtenName(step));
        }
        if (step instanceof OutputUse) {
            return new Scenario.Output(writtenName(step));
        }
        return new Scenario.Wait(time(((WaitStep) step).getTime()));
    }

    /** Not that of the declaration, which a block without locations need not have. */
    private static String writtenName(Step step) {
        return Names.read(
                NodeModelUtils.getTokenText(NodeModelUtils.getNode(step).getFirstChild()));
    }

    private static Time time(TimeLiteral literal) {
        return Time.parse(literal.getText()).orElseThrow();
    }
}
