package dev.surmise.timed.internal.genome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rule for each input, and the timeouts in their order. It never changes, so genomes share it. */
public final class Location {
    private final Rule[] rules;
    private final Timeout[] timeouts;
    private final Move[] moves;
    private final Span[] bounds;
    private final boolean hasSilence;
    private final int hash;

    private Location(Rule[] rules, Timeout[] timeouts) {
        this.rules = rules;
        this.timeouts = timeouts;
        List<Move> allMoves = new ArrayList<>();
        List<Span> allBounds = new ArrayList<>();
        for (Rule rule : rules) {
            rule.visit(
                    move -> {
                        if (!move.ignores()) {
                            allMoves.add(move);
                        }
                    },
                    split -> allBounds.add(new Span(split.clock(), split.cut(), Span.FOREVER)));
        }
        boolean silent = false;
        for (Timeout timeout : timeouts) {
            silent |= timeout.isSilent();
            allMoves.add(timeout.move());
            allBounds.addAll(timeout.deadline().spans());
        }
        hasSilence = silent;
        moves = allMoves.toArray(new Move[0]);
        bounds = allBounds.toArray(new Span[0]);
        hash = 31 * Arrays.hashCode(rules) + Arrays.hashCode(timeouts);
    }

    /** A location that ignores every input, for ever. */
    public static Location empty(int inputs) {
        Rule[] rules = new Rule[inputs];
        Arrays.fill(rules, Move.IGNORE);
        return new Location(rules, new Timeout[0]);
    }

    public static Location of(List<Rule> rules, List<Timeout> timeouts) {
        return new Location(rules.toArray(new Rule[0]), timeouts.toArray(new Timeout[0]));
    }

    public int inputs() {
        return rules.length;
    }

    public Rule rule(int input) {
        return rules[input];
    }

    public boolean hasSilence() {
        return hasSilence;
    }

    public int timeoutCount() {
        return timeouts.length;
    }

    public Timeout timeout(int index) {
        return timeouts[index];
    }

    public List<Timeout> timeouts() {
        return List.of(timeouts);
    }

    /** The number of edges; an ignored input is none. */
    public int edges() {
        return moves.length;
    }

    public Move move(int edge) {
        return moves[edge];
    }

    /** The number of cuts in rules and of parts in deadlines. */
    public int boundCount() {
        return bounds.length;
    }

    /** A clock, and from which value on something is different. */
    public Span bound(int index) {
        return bounds[index];
    }

    public boolean has(Move move) {
        return Arrays.asList(moves).contains(move);
    }

    public boolean leadsTo(int target) {
        for (Move move : moves) {
            if (move.target() == target) {
                return true;
            }
        }
        return false;
    }

    public boolean hasSameTimeouts(Location other) {
        return Arrays.equals(timeouts, other.timeouts);
    }

    public Location withRule(int input, Rule rule) {
        Rule[] changed = rules.clone();
        changed[input] = rule;
        return new Location(changed, timeouts);
    }

    public Location withTimeouts(List<Timeout> others) {
        return new Location(rules, others.toArray(new Timeout[0]));
    }

    public Location withTimeout(int index, Timeout timeout) {
        Timeout[] changed = timeouts.clone();
        changed[index] = timeout;
        return new Location(rules, changed);
    }

    /** Changes the move of each edge. Ignored inputs stay ignored. */
    public Location map(UnaryOperator<Move> change) {
        boolean same = true;
        for (int edge = 0; edge < moves.length && same; edge++) {
            same = change.apply(moves[edge]).equals(moves[edge]);
        }
        if (same) {
            return this;
        }
        Rule[] newRules = new Rule[rules.length];
        Arrays.setAll(newRules, input -> rules[input].map(move -> move.ignores() ? move : change.apply(move)));
        Timeout[] newTimeouts = new Timeout[timeouts.length];
        Arrays.setAll(newTimeouts, index -> timeouts[index].withMove(change.apply(timeouts[index].move())));
        return new Location(newRules, newTimeouts);
    }

    /** Makes the guards read other clocks. */
    public Location mapClocks(IntUnaryOperator clock) {
        UnaryOperator<List<Span>> renamed = guard -> guard.stream()
                .map(span -> new Span(clock.applyAsInt(span.clock()), span.from(), span.to()))
                .toList();
        Rule[] changed = new Rule[rules.length];
        for (int input = 0; input < rules.length; input++) {
            changed[input] = Move.IGNORE;
            for (Piece piece : rules[input].pieces()) {
                changed[input] = changed[input].paint(new Piece(renamed.apply(piece.guard()), piece.move()));
            }
        }
        return new Location(
                changed,
                Stream.of(timeouts)
                        .map(it -> new Timeout(
                                Deadline.ofAll(renamed.apply(it.deadline().spans())), it.move()))
                        .toArray(Timeout[]::new));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Location location
                        && hash == location.hash
                        && Arrays.equals(rules, location.rules)
                        && hasSameTimeouts(location));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
