package dev.surmise.timed.internal.genome;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a location does with one input, for all clock values. A rule cannot be nondeterministic, so the search spends no
 * time on automata that are.
 */
public sealed interface Rule permits Move, Split {
    /** The move at a time, given when each clock was last reset. */
    default Move at(long time, long[] starts) {
        Rule rule = this;
        while (rule instanceof Split split) {
            rule = time - starts[split.clock()] < split.cut() ? split.below() : split.above();
        }
        return (Move) rule;
    }

    /** This rule with another move in the piece that holds at a time. */
    default Rule replaceAt(long time, long[] starts, Move move) {
        if (!(this instanceof Split split)) {
            return move;
        }
        boolean below = time - starts[split.clock()] < split.cut();
        return Split.of(
                split.clock(),
                split.cut(),
                below ? split.below().replaceAt(time, starts, move) : split.below(),
                below ? split.above() : split.above().replaceAt(time, starts, move));
    }

    default Rule map(UnaryOperator<Move> change) {
        return this instanceof Split split
                ? Split.of(
                        split.clock(),
                        split.cut(),
                        split.below().map(change),
                        split.above().map(change))
                : change.apply((Move) this);
    }

    /** This rule with a piece laid over it. The piece may name a clock several times, in any order. */
    default Rule paint(Piece piece) {
        Rule painted = piece.move();
        for (Span span : piece.guard()) {
            Rule upTo = span.to() == Span.FOREVER ? painted : choose(span.clock(), span.to(), painted, this);
            painted = choose(span.clock(), span.from(), this, upTo);
        }
        return painted;
    }

    /** All pieces, the ignoring ones too. They do not overlap. */
    default List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        collect(this, List.of(), 0, pieces);
        return pieces;
    }

    /** The pieces that do not ignore the input. */
    default List<Piece> edges() {
        return pieces().stream().filter(piece -> !piece.move().ignores()).toList();
    }

    /** Visits each move and each split. */
    default void visit(Consumer<Move> moves, Consumer<Split> splits) {
        if (this instanceof Split split) {
            splits.accept(split);
            split.below().visit(moves, splits);
            split.above().visit(moves, splits);
        } else {
            moves.accept((Move) this);
        }
    }

    /** One rule while the clock is below the cut, and the other from then on. */
    private static Rule choose(int clock, long cut, Rule below, Rule above) {
        if (cut <= 0) {
            return above;
        }
        Split first = new Split(clock, cut, below, above);
        for (Rule rule : List.of(below, above)) {
            if (rule instanceof Split split && split.comesBefore(first)) {
                first = split;
            }
        }
        int asked = first.clock();
        Rule lower = asked == clock
                ? Split.lowest(below, asked)
                : choose(clock, cut, Split.lowest(below, asked), Split.lowest(above, asked));
        Rule upper = asked == clock && first.cut() == cut
                ? first.beyond(above)
                : choose(clock, cut, first.beyond(below), first.beyond(above));
        return Split.of(asked, first.cut(), lower, upper);
    }

    private static void collect(Rule rule, List<Span> guard, long from, List<Piece> pieces) {
        if (!(rule instanceof Split split)) {
            pieces.add(new Piece(guard, (Move) rule));
            return;
        }
        collect(split.below(), with(guard, new Span(split.clock(), from, split.cut())), 0, pieces);
        if (split.above() instanceof Split next && next.clock() == split.clock()) {
            collect(next, guard, split.cut(), pieces);
        } else {
            collect(split.above(), with(guard, new Span(split.clock(), split.cut(), Span.FOREVER)), 0, pieces);
        }
    }

    private static List<Span> with(List<Span> guard, Span span) {
        return Stream.concat(guard.stream(), Stream.of(span)).toList();
    }
}
