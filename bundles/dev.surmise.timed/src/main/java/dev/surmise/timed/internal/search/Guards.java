package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Rule;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.genome.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds, around one use of an input edge, the clock values for which another move pays. */
final class Guards {
    private final Replay replay;
    private final Context context;
    private final int[] uses;
    private final boolean[] inPiece;
    private final List<Axis> axes = new ArrayList<>();
    private long @Nullable [] constants;

    /** A stretch of clock values, and what a move gains in it after paying for the cuts that it adds. */
    record Guard(Span span, double gain) {}

    /** The uses in the order of one clock's values, and the cuts that the rule already has on that clock. */
    private record Axis(int clock, List<Integer> order, List<Long> values, NavigableSet<Long> cuts) {}

    /** Where a guard ends: at a cut, or else somewhere between two values. */
    private record End(long inside, long outside, boolean settled, double gain) {}

    /** The first of the uses is the step. */
    Guards(Replay replay, int step, int[] uses, Context context) {
        this.replay = replay;
        this.context = context;
        this.uses = uses;
        inPiece = new boolean[uses.length];
        Arrays.fill(inPiece, true);
        if (!replay.takesInput(step)) {
            return;
        }
        Rule rule = replay.genome().location(replay.location(step)).rule(replay.trigger(step));
        if (rule instanceof Split) {
            Piece piece = rule.pieces().stream()
                    .filter(it -> holds(it, step))
                    .findFirst()
                    .orElseThrow();
            for (int i = 0; i < uses.length; i++) {
                inPiece[i] = holds(piece, uses[i]);
            }
        }
        for (int clock = 0; clock < replay.genome().clocks(); clock++) {
            axes.add(axis(rule, clock));
        }
    }

    private boolean holds(Piece piece, int use) {
        return piece.holds(clock -> replay.value(use, clock));
    }

    private Axis axis(Rule rule, int clock) {
        List<Integer> order = IntStream.range(0, uses.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> replay.value(uses[i], clock)))
                .toList();
        NavigableSet<Long> cuts = new TreeSet<>();
        rule.visit(move -> {}, split -> {
            if (split.clock() == clock) {
                cuts.add(split.cut());
            }
        });
        return new Axis(
                clock,
                order,
                order.stream().map(i -> replay.value(uses[i], clock)).toList(),
                cuts);
    }

    /** What a move gains if it keeps the guard that the edge has. */
    double gainInPiece(double[] gains) {
        double sum = 0;
        for (int i = 0; i < gains.length; i++) {
            sum += inPiece[i] ? gains[i] : 0;
        }
        return sum;
    }

    /** The best guard on each clock, where that is worth a look. */
    List<Guard> best(double[] gains) {
        List<Guard> guards = new ArrayList<>();
        double plain = gainInPiece(gains);
        for (Axis axis : axes) {
            int centre = axis.order().indexOf(0);
            End low = end(axis, gains, centre, -1);
            End high = end(axis, gains, centre, 1);
            double gain = gains[0] + low.gain() + high.gain();
            if (gain > plain + Individual.TIE) {
                long from = low.settled() ? low.outside() : cutBetween(low.outside(), low.inside());
                long to = high.settled() ? high.outside() : cutBetween(high.inside(), high.outside());
                guards.add(new Guard(new Span(axis.clock(), from, to), gain));
            }
        }
        return guards;
    }

    /** Walks away from the step's value, and stops before a use that the move harms, or not at all. */
    private End end(Axis axis, double[] gains, int centre, int direction) {
        double cutPrice = Complexity.CUT * context.complexity().weight();
        long inside = axis.values().get(centre);
        double sum = 0;
        End best = null;
        for (int i = centre + direction; i >= 0 && i < gains.length; i += direction) {
            double gain = gains[axis.order().get(i)];
            long value = axis.values().get(i);
            if (gain < 0 && value != inside) {
                Long cut = axis.cuts().higher(Math.min(inside, value));
                End here = cut != null && cut <= Math.max(inside, value)
                        ? new End(inside, cut, true, sum)
                        : new End(inside, value, false, sum - (moves(axis, inside, direction) ? 0 : cutPrice));
                best = best == null || here.gain() > best.gain() ? here : best;
            }
            inside = gain != 0 ? value : inside;
            sum += gain;
        }
        return best == null || sum >= best.gain() ? new End(inside, direction < 0 ? 0 : Span.FOREVER, true, sum) : best;
    }

    /** Whether a new cut here may just be an old one that has moved. */
    private static boolean moves(Axis axis, long inside, int direction) {
        return (direction < 0 ? axis.cuts().higher(inside) : axis.cuts().floor(inside)) != null;
    }

    private long cutBetween(long below, long above) {
        if (constants == null) {
            constants = replay.genome().constants(context.grid());
        }
        return context.grid().cutBetween(below, above, constants);
    }
}
