package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Gives a stretch of a trace locations of its own, so that a later change can tell it from the other ways to the same
 * place. Copies behave as their originals do, so this alone changes nothing.
 */
final class Unrolling {
    private Unrolling() {}

    /** Copies the location after the first step, and those that the steps before the last lead to. */
    static Genome copying(Replay replay, int[] path, int first, int last, SplittableRandom random) {
        Genome genome = replay.genome();
        Trace trace = replay.trace(path[0]);
        Map<Integer, Integer> copies = new HashMap<>();
        boolean reuse = random.nextBoolean();
        double splitLoops = random.nextInt(3) / 2.0;
        for (int i = first; i < last; i++) {
            int position = replay.position(path[i]);
            Optional<State> state = Edits.stateAt(genome, trace, position);
            if (state.isEmpty()) {
                break;
            }
            Move move = Edits.moveAt(state.get(), trace, position);
            boolean loop = move.target() == Move.STAY;
            if (i > first && loop && random.nextDouble() >= splitLoops) {
                continue;
            }
            int original = replay.location(path[i + 1]);
            Integer copy = reuse && !loop ? copies.get(original) : null;
            int target = copy == null ? genome.size() : copy;
            genome = Edits.withMoveAt(state.get(), trace, position, move.withTarget(target));
            if (copy == null) {
                copies.put(original, target);
                genome = genome.plus(replay.genome().location(original));
            }
        }
        return genome;
    }

    /** Sends these steps each to a new location that ignores everything. */
    static Genome afresh(Replay replay, int[] steps, Location empty) {
        Genome genome = replay.genome();
        for (int step : steps) {
            Trace trace = replay.trace(step);
            int position = replay.position(step);
            Optional<State> state = Edits.stateAt(genome, trace, position).filter(it -> it.takesEdge(trace, position));
            if (state.isPresent()) {
                boolean input = trace.isInput(position);
                Burst outputs = trace.burst(input ? position + 1 : position, trace.time(position));
                int resets = Edits.moveAt(state.get(), trace, position).resets();
                genome = Edits.withMoveAt(state.get(), trace, position, new Move(outputs, resets, genome.size()))
                        .plus(empty);
            }
        }
        return genome;
    }
}
