package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How long it takes to describe a genome, in edges. When the user gave a first hypothesis, only the changes to it
 * count, so that the search leaves alone what is right.
 */
final class Complexity {
    static final double LOCATION = 2;
    static final double CUT = 2;

    private static final double CLOCK = 5;

    /** Paid once, so that guards are preferred wherever they can say the same. */
    private static final double SILENCE = 8;

    private static final double FORBIDDEN = 1e9;

    private static final double RESET = 0.15;
    private static final double OUTPUT = 0.1;
    private static final double DIGIT = 0.3;

    /** A constant with many digits is mostly a round one, counted from the wrong event. */
    private static final double ODD_DIGIT = 1;

    private static final double USUAL_DIGITS = 2;
    private static final double CHANGE = 0.5;
    /** Of two targets that behave alike, the one nearer the start reads better: an expired entry is no entry. */
    private static final double DEPTH = 0.0001;

    private final Grid grid;
    private final Optional<Genome> given;
    private final double weight;

    Complexity(Grid grid, Optional<Genome> given, double weight) {
        this.grid = grid;
        this.given = given;
        this.weight = weight;
    }

    double weight() {
        return weight;
    }

    /** How many of the first locations the user wrote. */
    int givenLocations() {
        return given.map(Genome::size).orElse(0);
    }

    int givenClocks() {
        return given.map(Genome::clocks).orElse(0);
    }

    Optional<Location> given(int index) {
        return given.filter(genome -> index < genome.size()).map(genome -> genome.location(index));
    }

    double of(Genome genome) {
        return of(genome, index -> ofLocation(genome, index));
    }

    /** As {@link #of(Genome)}, but quick for genomes that share most of their locations with one. */
    ToDoubleFunction<Genome> near(Genome base) {
        double[] known = new double[base.size()];
        Arrays.setAll(known, index -> ofLocation(base, index));
        return genome -> of(
                genome,
                index -> index < known.length && genome.location(index).equals(base.location(index))
                        ? known[index]
                        : ofLocation(genome, index));
    }

    private double of(Genome genome, IntToDoubleFunction locations) {
        int givenLocations = givenLocations();
        double sum = CLOCK * (genome.clocks() - Math.max(1, givenClocks()));
        sum += genome.hasSilence() && given.filter(Genome::hasSilence).isEmpty()
                ? (Windows.recur(genome) ? SILENCE : FORBIDDEN)
                : 0;
        int lost = givenLocations;
        for (int index : genome.reachable()) {
            lost -= index < givenLocations ? 1 : 0;
            sum += locations.applyAsDouble(index);
        }
        return weight * (sum + LOCATION * lost);
    }

    private double ofLocation(Genome genome, int index) {
        Location location = genome.location(index);
        if (index < givenLocations()) {
            return change(given.orElseThrow().location(index), location);
        }
        double sum = LOCATION + of(location);
        for (int edge = 0; edge < location.edges(); edge++) {
            sum += DEPTH * location.move(edge).targetFrom(index);
        }
        return sum;
    }

    static double of(Move edge) {
        return 1
                + RESET * Integer.bitCount(edge.resets())
                + OUTPUT * edge.outputs().length();
    }

    private double of(Location location) {
        double sum = 0;
        for (int edge = 0; edge < location.edges(); edge++) {
            sum += of(location.move(edge));
        }

        int cuts = location.boundCount();
        for (int bound = 0; bound < cuts; bound++) {
            long cut = location.bound(bound).from();
            double digits = Math.min(grid.oddness(cut), grid.oddness(cut - 1));
            sum += CUT + DIGIT * digits + ODD_DIGIT * Math.max(0, digits - USUAL_DIGITS);
        }
        // A timeout's first bound is part of its edge.
        for (int index = 0; index < location.timeoutCount(); index++) {
            sum -= location.timeout(index).deadline().value() > 0 ? CUT : 0;
        }
        return sum;
    }

    /** Each rule or timeout that differs costs something, and more for what it adds. */
    private double change(Location before, Location after) {
        if (before.equals(after)) {
            return 0;
        }
        long changed =
                Math.max(missing(before.timeouts(), after.timeouts()), missing(after.timeouts(), before.timeouts()));
        for (int input = 0; input < before.inputs(); input++) {
            if (!before.rule(input).equals(after.rule(input))) {
                List<Piece> old = before.rule(input).edges();
                List<Piece> now = after.rule(input).edges();
                changed += Math.max(missing(old, now), missing(now, old));
            }
        }
        // A move that the user wrote is likelier than a new one that happens to behave alike.
        double novelty = CHANGE
                * IntStream.range(0, after.edges())
                        .filter(edge -> !before.has(after.move(edge)))
                        .count();
        double growth = of(after) - of(before);
        return CHANGE + changed + novelty + Math.max(growth, -growth / 10);
    }

    private static <T> long missing(List<T> wanted, List<T> present) {
        return wanted.stream().filter(it -> !present.contains(it)).count();
    }
}
