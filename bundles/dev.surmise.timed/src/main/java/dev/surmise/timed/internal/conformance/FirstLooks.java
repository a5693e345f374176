package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Cheap tests of inputs that were never seen in a location, which only ask what shows at once. Edges that lead into
 * one location with different outputs often lead to different ones in truth, so each such entry gets its own look.
 */
final class FirstLooks {
    private static final double NEVER_SEEN = -1;
    private static final double SEEN_AFTER_OTHER_OUTPUTS = 0.5;

    private final Genome genome;
    private final Pace pace;
    private final Evidence evidence;
    private final List<Coverage.Goal> goals = new ArrayList<>();

    private record Entry(int location, Burst outputs) {}

    FirstLooks(Genome genome, Pace pace, Access access, Evidence evidence) {
        this.genome = genome;
        this.pace = pace;
        this.evidence = evidence;
        List<Walk> shortest = IntStream.of(genome.reachable())
                .boxed()
                .flatMap(location -> access.to(location).stream().limit(1))
                .toList();
        shortest.forEach(walk -> sweep(walk.location(), walk, NEVER_SEEN, use -> true));
        Set<Entry> entries = new HashSet<>();
        for (Walk walk : shortest) {
            State state = walk.state();
            for (int input = 0; input < genome.inputs(); input++) {
                Stimulus step = Stimulus.input(pace.offset(walk), input);
                Move move = state.moveOn(input, state.now() + step.delay());
                if (move.outputs().length() > 0
                        && entries.add(new Entry(move.targetFrom(walk.location()), move.outputs()))) {
                    lookAfter(walk.location(), walk.then(step), move);
                }
            }
        }
    }

    List<Coverage.Goal> goals() {
        return goals;
    }

    private void lookAfter(int source, Walk entered, Move move) {
        if (entered.location() != move.targetFrom(source)) {
            return;
        }
        Predicate<Evidence.Use> alike = use -> use.greeting().equals(move.outputs());
        sweep(source, entered, SEEN_AFTER_OTHER_OUTPUTS, alike);
        unseen(entered, alike)
                .filter(input -> !ignores(entered, input))
                .forEach(input -> add(source, SEEN_AFTER_OTHER_OUTPUTS, entered, new int[] {input}));
    }

    /** Inputs that should be ignored can follow each other. */
    private void sweep(int source, Walk walk, double known, Predicate<Evidence.Use> counts) {
        int[] inputs =
                unseen(walk, counts).filter(input -> ignores(walk, input)).toArray();
        if (inputs.length > 0) {
            add(source, known, walk, inputs);
        }
    }

    private IntStream unseen(Walk walk, Predicate<Evidence.Use> counts) {
        return IntStream.range(0, genome.inputs()).filter(input -> evidence.uses(walk.location(), input, counts) == 0);
    }

    private static boolean ignores(Walk walk, int input) {
        return walk.state().here().rule(input).equals(Move.IGNORE);
    }

    private void add(int source, double known, Walk start, int[] inputs) {
        goals.add(new Coverage.Goal(source, known, () -> {
            Walk walk = start;
            for (int input : inputs) {
                walk = walk.then(Stimulus.input(pace.offset(walk), input));
            }
            return List.of(walk.then(pace.awaitOutputs(2)).test());
        }));
    }
}
