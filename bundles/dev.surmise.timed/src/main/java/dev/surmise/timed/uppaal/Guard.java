package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The clock values at which some bounds all hold. No bound is kept that another implies. */
record Guard(List<Bound> bounds) {
    static final Guard TRUE = new Guard(List.of());

    private static final int MOST_PIECES = 500;

    static Guard of(List<Bound> bounds) {
        List<Bound> kept = new ArrayList<>();
        for (Bound bound : bounds) {
            boolean trivial = !bound.relation().isUpper() && bound.holdsAt(Time.ZERO);
            if (!trivial && kept.stream().noneMatch(it -> it.implies(bound))) {
                kept.removeIf(bound::implies);
                kept.add(bound);
            }
        }
        return new Guard(List.copyOf(kept));
    }

    Guard and(List<Bound> more) {
        return of(Stream.concat(bounds.stream(), more.stream()).toList());
    }

    boolean isEmpty() {
        return uppers().stream().anyMatch(upper -> !upper.holdsAt(Time.ZERO) || implies(upper.negation()));
    }

    boolean meets(List<Bound> other) {
        return !and(other).isEmpty();
    }

    boolean implies(Bound bound) {
        return bounds.stream().anyMatch(it -> it.implies(bound))
                || (!bound.relation().isUpper() && bound.holdsAt(Time.ZERO));
    }

    List<Bound> uppers() {
        return bounds.stream().filter(it -> it.relation().isUpper()).toList();
    }

    List<Bound> lowers() {
        return bounds.stream().filter(it -> !it.relation().isUpper()).toList();
    }

    Guard afterResets(Collection<String> clocks) {
        return of(Stream.concat(
                        bounds.stream().filter(it -> !clocks.contains(it.clock())),
                        clocks.stream().map(clock -> new Bound(clock, Relation.AT_MOST, Time.ZERO)))
                .toList());
    }

    /** The tightest guard that holds wherever one of the two does. */
    Guard around(Guard other) {
        return of(Stream.concat(
                        bounds.stream().filter(other::implies),
                        other.bounds.stream().filter(this::implies))
                .toList());
    }

    /** Where none of the others holds, in pieces that do not overlap. Of two pieces, the one below a cut comes first. */
    List<Guard> without(List<List<Bound>> others) throws BadInputException {
        List<Guard> pieces = isEmpty() ? List.of() : List.of(this);
        for (List<Bound> other : others) {
            pieces = pieces.stream().flatMap(piece -> piece.cut(other)).toList();
            if (pieces.size() > MOST_PIECES) {
                throw new BadInputException(
                        "uppaal.too-large",
                        "The guards of one location cut its clock values into more than " + MOST_PIECES + " pieces.");
            }
        }
        return pieces;
    }

    private Stream<Guard> cut(List<Bound> other) {
        return meets(other)
                ? IntStream.range(0, other.size())
                        .mapToObj(i -> and(other.subList(0, i))
                                .and(List.of(other.get(i).negation())))
                        .filter(piece -> !piece.isEmpty())
                : Stream.of(this);
    }
}
