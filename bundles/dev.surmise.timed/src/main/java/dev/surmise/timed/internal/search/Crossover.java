package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * Mixes two genomes. Locations that the same inputs lead to in both are paired. The child is the first parent, in which
 * some paired locations take the second's edges, together with the locations that only the second has.
 */
final class Crossover {
    private Crossover() {}

    static Genome of(Genome mother, Genome father, SplittableRandom random) {
        int[] partner = pair(mother, father);
        List<Location> locations = new ArrayList<>(mother.locations());
        UnaryOperator<Move> translated = move -> move.target() == Move.STAY
                ? move
                : move.withTarget(partner[move.target()] >= 0 ? partner[move.target()] : mother.size() + move.target());
        double share = random.nextDouble();
        for (int index = 0; index < father.size(); index++) {
            Location inherited = father.location(index).map(translated);
            locations.add(inherited);
            if (partner[index] >= 0 && random.nextDouble() < share) {
                locations.set(partner[index], inherited);
            }
        }
        return Genome.of(locations, Math.max(mother.clocks(), father.clocks()));
    }

    /** For each of the father's locations, one of the mother's, or -1. */
    private static int[] pair(Genome mother, Genome father) {
        int[] partner = new int[father.size()];
        Arrays.fill(partner, -1);
        partner[0] = 0;
        BitSet taken = new BitSet();
        taken.set(0);
        for (int index : father.reachable()) {
            if (partner[index] < 0) {
                continue;
            }
            Location his = father.location(index);
            Location hers = mother.location(partner[index]);
            BiConsumer<Move, Move> match = (one, other) -> {
                if (one.target() != Move.STAY
                        && other.target() != Move.STAY
                        && partner[one.target()] < 0
                        && !taken.get(other.target())) {
                    partner[one.target()] = other.target();
                    taken.set(other.target());
                }
            };
            for (int input = 0; input < his.inputs(); input++) {
                List<Piece> pieces = his.rule(input).pieces();
                List<Piece> others = hers.rule(input).pieces();
                match.accept(pieces.get(0).move(), others.get(0).move());
                match.accept(
                        pieces.get(pieces.size() - 1).move(),
                        others.get(others.size() - 1).move());
            }
            for (int i = 0; i < Math.min(his.timeoutCount(), hers.timeoutCount()); i++) {
                match.accept(his.timeout(i).move(), hers.timeout(i).move());
            }
        }
        return partner;
    }
}
