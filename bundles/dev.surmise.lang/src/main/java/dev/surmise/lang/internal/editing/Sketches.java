package dev.surmise.lang.internal.editing;

import dev.surmise.core.time.Time;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.parsing.MachineMeaning;
import dev.surmise.lang.internal.parsing.Meaning;
import dev.surmise.lang.internal.syntax.AutomatonDecl;
import dev.surmise.lang.internal.syntax.Document;
import dev.surmise.lang.internal.syntax.EdgeDecl;
import dev.surmise.lang.internal.syntax.LocationDecl;
import dev.surmise.lang.internal.syntax.ScenarioDecl;
import dev.surmise.lang.internal.syntax.Step;
import dev.surmise.lang.internal.syntax.TimeLiteral;
import dev.surmise.timed.automata.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Gives the meaning of a tree that may have errors, and leaves out each edge and step that has one. */
public final class Sketches {
    private final IntUnaryOperator original;
    private final AutomatonDecl block;

    /** Whether times have units, once the first has said so. */
    private Optional<Boolean> physical = Optional.empty();

    private Sketches(AutomatonDecl block, IntUnaryOperator original) {
        this.block = block;
        this.original = original;
    }

    /** The operator turns the tree's offsets into those of the user's text. */
    public static List<Sketch> of(Document document, IntUnaryOperator original) {
        return document.getAutomata().stream()
                .filter(block -> block.getName() != null && !MachineMeaning.isMachine(block))
                .map(block -> new Sketches(block, original).sketch())
                .toList();
    }

    private Sketch sketch() {
        Map<String, Span> locations = new LinkedHashMap<>();
        List<EdgeDecl> edges = new ArrayList<>();
        for (LocationDecl location : block.getLocations()) {
            if (location.getName() != null && locations.putIfAbsent(location.getName(), span(location)) == null) {
                location.getEdges().stream().filter(this::isSound).forEach(edges::add);
            }
        }
        return new Sketch(
                block.getName(),
                span(block),
                Spans.ofName(block, original),
                block.getSystems().stream()
                        .findFirst()
                        .filter(it -> Stream.of(it.getResolution(), it.getTolerance())
                                .allMatch(literal ->
                                        literal == null || time(literal).isPresent()))
                        .map(Meaning::system),
                initial(block).map(initial -> Meaning.automaton(block, initial, edges)),
                locations,
                edges.stream().map(this::span).toList(),
                block.getScenarios().stream()
                        .filter(it -> it.getName() != null)
                        .map(this::scenario)
                        .toList());
    }

    private Sketch.PlacedScenario scenario(ScenarioDecl scenario) {
        List<Step> steps = scenario.getSteps().stream()
                .filter(step -> EcoreUtil2.typeSelect(step.eContents(), TimeLiteral.class).stream()
                        .allMatch(this::fits))
                .toList();
        return new Sketch.PlacedScenario(
                new Scenario(
                        scenario.getName(), steps.stream().map(Meaning::step).toList()),
                span(scenario),
                steps.stream().map(this::span).toList());
    }

    private boolean isSound(EdgeDecl edge) {
        return isLinked(edge.getTarget())
                && (edge.getInput() == null || isLinked(edge.getInput().getInput()))
                && edge.getOutputs().stream().allMatch(it -> isLinked(it.getOutput()))
                && edge.getResets().stream().allMatch(it -> isLinked(it.getClock()))
                && edge.getGuard().stream()
                        .allMatch(it -> isLinked(it.getClock())
                                && (edge.getInput() != null || ">=".equals(it.getRelation()))
                                && fits(it.getConstant()));
    }

    static boolean isLinked(@Nullable EObject target) {
        return target != null && !target.eIsProxy();
    }

    private boolean fits(@Nullable TimeLiteral literal) {
        Optional<Time> time = time(literal);
        physical = physical.or(() -> time.filter(it -> !it.isZero()).map(Time::physical));
        return time.filter(it -> it.isZero() || physical.equals(Optional.of(it.physical())))
                .isPresent();
    }

    private static Optional<Time> time(@Nullable TimeLiteral literal) {
        return Optional.ofNullable(literal).map(TimeLiteral::getText).flatMap(Time::parse);
    }

    private Span span(EObject element) {
        return Spans.of(element, original);
    }

    /** If no location is initial, the first stands in. */
    static Optional<LocationDecl> initial(AutomatonDecl block) {
        return block.getLocations().stream()
                .filter(it -> it.getName() != null)
                .min(Comparator.comparing(it -> !it.isInitial()));
    }
}
