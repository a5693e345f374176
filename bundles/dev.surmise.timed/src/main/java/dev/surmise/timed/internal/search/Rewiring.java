package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.genome.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves for one edge: its outputs, resets, target and guard. Each possible move is tried once at each use of the edge
 * in the training set, with the rest of the genome unchanged. The guard is the stretch of clock values in which the
 * move explains more than the edge does now, so guards come from the data and are not searched for.
 */
final class Rewiring {
    /** More uses seldom change the choice. */
    private static final int MOST_USES = 48;

    private static final int MOST_EVENTS = 8000;

    private final Replay replay;
    private final Context context;
    private final SplittableRandom random;
    private final int step;
    /** The genome with an empty location after its last, which a move may lead to. */
    private final Genome roomy;

    private final State state;

    private record Option(Move move, Optional<Span> guard, double gain) {}

    Rewiring(Replay replay, int step, Context context, SplittableRandom random) {
        this.replay = replay;
        this.context = context;
        this.random = random;
        this.step = step;
        roomy = replay.genome().plus(context.emptyLocation());
        state = new State(roomy);
    }

    /** The most promising genomes in which the step's trace gets beyond a position, best first. */
    List<Genome> beyond(int position, int most) {
        List<Move> moves = moves().filter(move -> reach(step, move) > position).toList();
        if (moves.isEmpty()) {
            return List.of();
        }
        int[] uses = sampledUses();
        Guards guards = new Guards(replay, step, uses, context);
        List<Option> options = new ArrayList<>();
        for (Move move : moves) {
            double[] gains = new double[uses.length];
            Arrays.setAll(gains, i -> gain(uses[i], move));
            double price = price(move) + random.nextDouble() / 100;
            options.add(new Option(move, Optional.empty(), guards.gainInPiece(gains) - price));
            guards.best(gains)
                    .forEach(guard -> options.add(new Option(move, Optional.of(guard.span()), guard.gain() - price)));
        }
        return options.stream()
                .sorted(Comparator.comparingDouble(option -> -option.gain()))
                .limit(most)
                .map(this::apply)
                .toList();
    }

    private Stream<Move> moves() {
        boolean input = replay.takesInput(step);
        int position = replay.position(step);
        Burst seen = replay.trace(step).burst(input ? position + 1 : position, replay.time(step));
        int least = input ? 0 : 1;
        List<Move> moves = new ArrayList<>();
        // Outputs that the edge leaves out may come from a timeout that has already run out in its target.
        for (int length = seen.length(); length >= Math.max(least, seen.length() - 3); length--) {
            Burst outputs = seen.prefix(length);
            for (int resets : resetChoices()) {
                for (int target = 0; target < roomy.size(); target++) {
                    moves.add(new Move(outputs, resets, target == replay.location(step) ? Move.STAY : target));
                }
            }
        }
        return moves.stream();
    }

    private int[] resetChoices() {
        int clocks = roomy.clocks();
        if (clocks <= 3) {
            return IntStream.range(0, 1 << clocks).toArray();
        }
        int now = Edits.moveAt(replay.before(step), replay.trace(step), replay.position(step))
                .resets();
        return IntStream.concat(
                        IntStream.of(0, now, (1 << clocks) - 1),
                        IntStream.range(0, clocks).map(clock -> now ^ 1 << clock))
                .distinct()
                .toArray();
    }

    /** The step itself comes first. */
    private int[] sampledUses() {
        int[] all = replay.uses(replay.location(step), replay.trigger(step));
        // Following a very long trace from each of its uses would take quadratic time.
        double share =
                Math.min(MOST_USES, (double) MOST_EVENTS / replay.trace(step).length()) / all.length;
        return IntStream.concat(
                        IntStream.of(step), IntStream.of(all).filter(use -> use != step && random.nextDouble() < share))
                .toArray();
    }

    private int reach(int use, Move move) {
        replay.load(use, state);
        int next = state.step(replay.trace(use), replay.position(use), move);
        return next < 0 ? ~next : state.follow(replay.trace(use), next);
    }

    private double gain(int use, Move move) {
        int trace = replay.traceIndex(use);
        return replay.training().loss(trace, replay.explained(trace))
                - replay.training().loss(trace, reach(use, move));
    }

    private double price(Move move) {
        double edge = move.ignores() ? 0 : Complexity.of(move);
        return context.complexity().weight() * (edge + (leadsToNewLocation(move) ? Complexity.LOCATION : 0));
    }

    private boolean leadsToNewLocation(Move move) {
        return move.target() == replay.genome().size();
    }

    private Genome apply(Option option) {
        State before = replay.before(step);
        Genome changed = option.guard().isEmpty()
                ? Edits.withMoveAt(before, replay.trace(step), replay.position(step), option.move())
                : replay.genome()
                        .withRule(
                                before.location(),
                                replay.trigger(step),
                                before.here()
                                        .rule(replay.trigger(step))
                                        .paint(new Piece(List.of(option.guard().get()), option.move())));
        return leadsToNewLocation(option.move()) ? changed.plus(context.emptyLocation()) : changed;
    }
}
