package dev.surmise.benchmarks.timed;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Random deterministic automata with four inputs and four outputs, in which runs reach every location and edge. */
final class RandomModel {
    private static final List<String> INPUTS = names("in", 4);
    private static final List<String> OUTPUTS = names("out", 4);
    private static final int LARGEST_CONSTANT = 20;

    private final Random random;
    private final List<String> locations;
    private final List<String> clocks;

    private RandomModel(long seed, int locations, int clocks) {
        random = new Random(seed);
        this.locations = names("l", locations);
        this.clocks = names("c", clocks);
    }

    static TimedAutomaton of(long seed, int locations, int clocks) {
        RandomModel maker = new RandomModel(seed, locations, clocks);
        while (true) {
            TimedAutomaton model = maker.connect(maker.draft());
            if (unreachable(model).isEmpty()) {
                return withoutDeadEdges(model);
            }
        }
    }

    private TimedAutomaton draft() {
        List<Edge> edges = new ArrayList<>();
        for (String from : locations) {
            if (random.nextInt(5) < 3) {
                edges.add(timeout(from));
            }
            List<String> inputs = new ArrayList<>(INPUTS);
            Collections.shuffle(inputs, random);
            for (String input : inputs.subList(0, random.nextInt(1, 3))) {
                guards().forEach(guard ->
                        edges.add(new Edge(from, Optional.of(input), List.of(), guard, resets(""), pick(locations))));
            }
        }
        return new TimedAutomaton("Random", INPUTS, OUTPUTS, clocks, locations, locations.get(0), edges);
    }

    /** It restarts its own clock, so time always passes. */
    private Edge timeout(String from) {
        Bound deadline = new Bound(pick(clocks), Relation.AT_LEAST, constant());
        return new Edge(
                from,
                Optional.empty(),
                List.of(pick(OUTPUTS)),
                List.of(deadline),
                resets(deadline.clock()),
                pick(locations));
    }

    /** Half the inputs have no guard. The others have an edge below a constant, above it, or both. */
    private List<List<Bound>> guards() {
        if (random.nextBoolean()) {
            return List.of(List.of());
        }
        String clock = pick(clocks);
        Time cut = constant();
        boolean closedBelow = random.nextBoolean();
        List<Bound> below = List.of(new Bound(clock, closedBelow ? Relation.AT_MOST : Relation.LESS, cut));
        List<Bound> above = List.of(new Bound(clock, closedBelow ? Relation.GREATER : Relation.AT_LEAST, cut));
        return pick(List.of(List.of(below), List.of(above), List.of(below, above)));
    }

    /** Turns random edges towards locations that are not reached yet, as long as that loses nothing. */
    private TimedAutomaton connect(TimedAutomaton draft) {
        TimedAutomaton model = draft;
        List<String> missing = unreachable(model);
        for (int tries = 0; tries < 50 * locations.size() && !missing.isEmpty(); tries++) {
            int index = random.nextInt(model.edges().size());
            TimedAutomaton turned = Mutants.replace(
                    model, index, List.of(Mutants.withTarget(model.edges().get(index), pick(missing))));
            List<String> stillMissing = unreachable(turned);
            if (stillMissing.size() < missing.size()) {
                model = turned;
                missing = stillMissing;
            }
        }
        return model;
    }

    private static List<String> unreachable(TimedAutomaton model) {
        return Analysis.of(model).stream()
                .filter(Finding.Unreachable.class::isInstance)
                .map(finding -> ((Finding.Unreachable) finding).location())
                .toList();
    }

    private static TimedAutomaton withoutDeadEdges(TimedAutomaton model) {
        List<Finding> findings = Analysis.of(model);
        return model.withEdges(IntStream.range(0, model.edges().size())
                .filter(edge -> !findings.contains(new Finding.NeverEnabled(edge)))
                .mapToObj(model.edges()::get)
                .toList());
    }

    private List<String> resets(String certain) {
        return clocks.stream()
                .filter(clock -> random.nextInt(5) < 3 || clock.equals(certain))
                .toList();
    }

    private Time constant() {
        return Time.of(random.nextInt(1, LARGEST_CONSTANT + 1), Unit.NONE);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }
}
