package dev.surmise.timed.internal.search;

import dev.surmise.core.Lot;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Rule;
import dev.surmise.timed.internal.genome.Split;
import dev.surmise.timed.learning.Mutation;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mutations that make a genome smaller. What they break is left for {@link Repair} to mend another way. */
final class Pruning {
    private final Replay replay;
    private final Genome genome;
    private final Context context;
    private final SplittableRandom random;

    Pruning(Replay replay, Context context, SplittableRandom random) {
        this.replay = replay;
        this.genome = replay.genome();
        this.context = context;
        this.random = random;
    }

    /** One mutation by chance, whether it pays or not. */
    Genome any() {
        int kind = random.nextInt(20);
        return by(
                kind == 0
                        ? Mutation.MERGE_CLOCKS
                        : kind < 8
                                ? Mutation.MERGE_LOCATIONS
                                : kind < 10
                                        ? Mutation.CLEAR_LOCATION
                                        : kind < 15 ? Mutation.DROP_GUARD : Mutation.DROP_EDGE);
    }

    /** The genome itself if the mutation finds nothing to change. */
    Genome by(Mutation mutation) {
        int location = rareLocation();
        return switch (mutation) {
            case MERGE_CLOCKS ->
                genome.clocks() > Math.max(1, context.complexity().givenClocks()) ? fittest(clockMerges()) : genome;
            case MERGE_LOCATIONS -> fittest(merges(location, kept -> true));
            case CLEAR_LOCATION ->
                genome.with(location, context.complexity().given(location).orElse(context.emptyLocation()));
            case DROP_GUARD ->
                fittest(IntStream.range(0, genome.size())
                        .boxed()
                        .flatMap(this::guardDrops)
                        .filter(it -> random.nextInt(3) == 0));
            case DROP_EDGE -> {
                List<Genome> drops = edgeDrops(location).toList();
                yield drops.isEmpty() ? genome : Lot.pick(random, drops);
            }
            default -> throw new IllegalArgumentException(mutation + " does not prune.");
        };
    }

    /** The fittest mutation of one location, if any pays as it is. */
    Optional<Genome> paying(int location) {
        Contest contest = new Contest(
                replay,
                context.complexity(),
                replay.loss() + context.complexity().of(genome));
        Stream.of(
                        merges(location, kept -> !showOtherOutputs(genome.location(kept), genome.location(location))),
                        guardDrops(location),
                        edgeDrops(location),
                        resetDrops(location),
                        retargets(location))
                .flatMap(Function.identity())
                .forEach(contest::offer);
        return contest.winner();
    }

    /** Mistakes hide where few traces go. */
    private int rareLocation() {
        int one = random.nextInt(genome.size());
        int other = random.nextInt(genome.size());
        return replay.visits(one) <= replay.visits(other) ? one : other;
    }

    private Genome fittest(Stream<Genome> changes) {
        Contest contest = new Contest(replay, context.complexity(), Double.MAX_VALUE);
        changes.forEach(contest::offer);
        return contest.winner().orElse(genome);
    }

    /** Sends the edges into a location to another, which adopts those of its edges that it has no opinion on. */
    private Stream<Genome> merges(int gone, IntPredicate eligible) {
        if (gone == 0) {
            return Stream.empty();
        }
        int[] sources = IntStream.range(0, genome.size())
                .filter(index -> genome.location(index).leadsTo(gone))
                .toArray();
        return IntStream.of(genome.reachable())
                .filter(kept -> kept != gone && eligible.test(kept))
                .boxed()
                .flatMap(kept -> {
                    Location adopting = adopting(genome.location(kept), genome.location(gone));
                    return Stream.of(genome.location(kept), adopting).distinct().map(location -> {
                        UnaryOperator<Move> redirected = move -> move.target() == gone ? move.withTarget(kept) : move;
                        Genome merged = genome.with(kept, location.map(redirected));
                        for (int source : sources) {
                            merged = source == kept
                                    ? merged
                                    : merged.with(
                                            source, genome.location(source).map(redirected));
                        }
                        return merged;
                    });
                });
    }

    /** Merging such locations breaks the traces that gave them their edges, so it does not pay without a repair. */
    private static boolean showOtherOutputs(Location one, Location other) {
        for (int input = 0; input < one.inputs(); input++) {
            if (one.rule(input) instanceof Move own
                    && other.rule(input) instanceof Move theirs
                    && own.outputs().length() > 0
                    && theirs.outputs().length() > 0
                    && own.outputs().get(0) != theirs.outputs().get(0)) {
                return true;
            }
        }
        return one.timeoutCount() == 1
                && other.timeoutCount() == 1
                && !one.hasSilence()
                && !other.hasSilence()
                && one.timeout(0).move().outputs().get(0)
                        != other.timeout(0).move().outputs().get(0);
    }

    private static Location adopting(Location kept, Location gone) {
        Location merged =
                kept.timeoutCount() == 0 && gone.timeoutCount() > 0 ? kept.withTimeouts(gone.timeouts()) : kept;
        for (int input = 0; input < kept.inputs(); input++) {
            if (kept.rule(input).equals(Move.IGNORE) && !gone.rule(input).equals(Move.IGNORE)) {
                merged = merged.withRule(input, gone.rule(input));
            }
        }
        return merged;
    }

    /** Lets one piece of a rule take the move of another. */
    private Stream<Genome> guardDrops(int index) {
        Location location = genome.location(index);
        return IntStream.range(0, genome.inputs())
                .filter(input -> location.rule(input) instanceof Split)
                .boxed()
                .flatMap(input -> {
                    Rule rule = location.rule(input);
                    List<Piece> pieces = rule.pieces();
                    return pieces.stream()
                            .flatMap(piece -> pieces.stream()
                                    .flatMap(other -> Stream.of(
                                            rule.paint(new Piece(piece.guard(), other.move())), other.move())))
                            .filter(simpler -> simpler.pieces().size() < pieces.size())
                            .distinct()
                            .map(simpler -> genome.withRule(index, input, simpler));
                });
    }

    private Stream<Genome> edgeDrops(int index) {
        Location location = genome.location(index);
        Location given = context.complexity().given(index).orElse(context.emptyLocation());
        return Stream.concat(
                IntStream.range(0, genome.inputs())
                        .filter(input -> !location.rule(input).equals(given.rule(input)))
                        .mapToObj(input -> genome.withRule(index, input, given.rule(input))),
                location.timeouts().stream()
                        .map(gone -> genome.with(
                                index,
                                location.withTimeouts(location.timeouts().stream()
                                        .filter(it -> !it.equals(gone))
                                        .toList()))));
    }

    private Stream<Genome> resetDrops(int index) {
        Location location = genome.location(index);
        return IntStream.range(0, location.edges())
                .mapToObj(location::move)
                .distinct()
                .flatMap(edge -> IntStream.range(0, genome.clocks())
                        .filter(edge::resets)
                        .mapToObj(clock -> genome.with(
                                index, location.map(move -> move.equals(edge) ? move.withReset(clock, false) : move))));
    }

    /** Sends a loop to a location nearer the start. */
    private Stream<Genome> retargets(int index) {
        Location location = genome.location(index);
        return IntStream.range(0, location.boundCount() == 0 ? 0 : location.edges())
                .mapToObj(location::move)
                .filter(edge -> edge.target() == Move.STAY)
                .distinct()
                .flatMap(edge -> IntStream.range(
                                0, Math.max(index, context.complexity().givenLocations()))
                        .mapToObj(target -> genome.with(
                                index, location.map(move -> move.equals(edge) ? move.withTarget(target) : move))));
    }

    /** Lets one clock do the work of another, with the resets of either or both. */
    private Stream<Genome> clockMerges() {
        int gone = random.nextInt(Math.max(0, context.complexity().givenClocks()), genome.clocks());
        int kept = (gone + 1 + random.nextInt(genome.clocks() - 1)) % genome.clocks();
        Genome reading = Genome.of(
                genome.locations().stream()
                        .map(location -> location.mapClocks(clock -> clock == gone ? kept : clock))
                        .toList(),
                genome.clocks());
        int[] live = genome.liveClocks();
        Genome asNeeded = Genome.of(
                IntStream.range(0, genome.size())
                        .mapToObj(index -> reading.location(index)
                                .map(move -> (live[move.targetFrom(index)] >> kept & 1) != 0
                                        ? move
                                        : move.withReset(kept, move.resets(gone))))
                        .toList(),
                genome.clocks());
        return Stream.of(
                asNeeded,
                reading.map(move -> move.withReset(kept, move.resets(gone))),
                reading.map(move -> move.withReset(kept, move.resets(gone) || move.resets(kept))));
    }
}
