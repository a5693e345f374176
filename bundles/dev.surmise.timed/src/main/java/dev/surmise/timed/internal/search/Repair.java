package dev.surmise.timed.internal.search;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The guided mutation: finds a change that gets one failing trace further, and is the fittest of those tried. It tries
 * each edge on the trace's path, the timeout where it fails, and some changes that first prepare the ground by copying
 * locations or moving resets.
 */
final class Repair {
    private static final int MOST_BLAMED = 10;
    private static final int PREPARED_TRIES = 10;
    private static final int MOST_FOLLOW_UPS = 3;
    private static final int LONGEST_UNROLLING = 40;

    private final Replay base;
    private final Context context;
    private final SplittableRandom random;
    private final int index;
    private final Trace trace;
    private final int[] path;
    private final Contest contest;

    private Repair(Replay base, int index, Context context, SplittableRandom random) {
        this.base = base;
        this.context = context;
        this.random = random;
        this.index = index;
        trace = base.training().trace(index);
        path = base.path(index);
        contest = new Contest(base, context.complexity(), Double.MAX_VALUE);
    }

    /** Empty if nothing that was tried helps the trace. The change may harm others. */
    static Optional<Genome> of(Replay base, int failingTrace, Context context, SplittableRandom random) {
        return new Repair(base, failingTrace, context, random).run();
    }

    private Optional<Genome> run() {
        for (int step : suspects()) {
            new Rewiring(base, step, context, random).beyond(failure(), 2).forEach(this::offer);
        }
        retimed(base, path, true).forEach(genome -> aimed(genome, base, path).ifPresent(this::offer));
        if (base.genome().hasSilence()) {
            Windows.retargeted(base.genome(), base.location(path[before(path.length)]))
                    .forEach(this::offer);
            Windows.retargeted(base.genome(), random.nextInt(base.genome().size()))
                    .filter(it -> it.size() > base.genome().size())
                    .forEach(genome -> followUp(genome, 0));
        }
        for (int i = 0; i < PREPARED_TRIES && path.length > 1; i++) {
            tryPrepared();
        }
        return contest.winner();
    }

    private int failure() {
        return base.explained(index);
    }

    private boolean helps(Genome genome) {
        return new State(genome).explain(trace) > failure();
    }

    private void offer(Genome genome) {
        if (helps(genome)) {
            contest.offer(genome);
        }
    }

    /** The last steps, and some of the others: the fewer traces have used an edge, the likelier it is wrong. */
    private List<Integer> suspects() {
        Map<Integer, Double> trust = new LinkedHashMap<>();
        Set<List<Integer>> seen = new HashSet<>();
        for (int i = path.length - 1; i >= 0; i--) {
            int step = path[i];
            boolean near = i >= path.length - MOST_BLAMED;
            if (base.trigger(step) != Replay.NONE
                    && (seen.add(List.of(base.location(step), base.trigger(step))) || near)) {
                int uses = path.length <= MOST_BLAMED ? 0 : base.uses(base.location(step), base.trigger(step)).length;
                trust.put(step, i >= path.length - 3 ? -1 : uses * seen.size() * random.nextDouble());
            }
        }

        return trust.keySet().stream()
                .sorted(Comparator.comparingDouble(trust::get))
                .limit(MOST_BLAMED)
                .toList();
    }

    /** Changes to the timeouts of the location where a path ends: the likeliest ones, or one by chance. */
    private List<Genome> retimed(Replay replay, int[] steps, boolean thorough) {
        int step = steps[steps.length - 1];
        int position = replay.position(step);
        Timing timing = new Timing(replay, steps, context, random);
        if (!trace.isOutput(position)) {
            return replay.trigger(step) == Replay.NONE ? List.of(timing.withoutEarlyTimeouts()) : List.of();
        }
        List<Genome> timed = new ArrayList<>();
        if (thorough && replay.genome().location(replay.location(step)).timeoutCount() > 1) {
            timed.add(timing.withTimeoutsReversed());
        }
        // An output with no time before it has a timer of its own only if that ran out together with another.
        if (position == 0
                || trace.time(position) > trace.timeBefore(position)
                || !replay.takesInput(steps[steps.length - 2])) {
            int clocks =
                    replay.genome().clocks() + (context.mayAddClock(replay.genome()) && random.nextInt(3) == 0 ? 1 : 0);
            for (int origin : timing.origins().stream().limit(thorough ? 2 : 1).toList()) {
                for (int clock : thorough ? IntStream.range(0, clocks).toArray() : new int[] {random.nextInt(clocks)}) {
                    timed.addAll(timing.withTimeout(timing.runningFrom(origin, clock), clock));
                }
            }
        }
        return timed.stream().distinct().toList();
    }

    /** A retimed genome with the best move for the timeout that now fires where the path ends, if one should. */
    private Optional<Genome> aimed(Genome retimed, Replay replay, int[] steps) {
        int position = replay.position(steps[steps.length - 1]);
        return trace.isOutput(position) ? rewired(retimed, position, position) : Optional.of(retimed);
    }

    /** The best move for the step at a position, if any gets the trace beyond the other position. */
    private Optional<Genome> rewired(Genome genome, int position, int beyond) {
        Replay replay = replayOf(genome);
        return IntStream.of(replay.path(index))
                .filter(step -> replay.position(step) == position && replay.trigger(step) != Replay.NONE)
                .boxed()
                .flatMap(step -> new Rewiring(replay, step, context, random).beyond(beyond, 1).stream())
                .findFirst();
    }

    private Replay replayOf(Genome genome) {
        BitSet covered = base.noticing(genome);
        covered.set(index);
        return new Replay(genome, base.training(), covered);
    }

    private void tryPrepared() {
        int last = path.length - 1;
        int culprit = blamesStepBefore(base, path) ? last - 1 : last;
        int fixed = random.nextInt(3) > 0 ? culprit : before(culprit + 1);
        int first = random.nextInt(8) == 0 ? loopEntry(fixed) : before(fixed);
        int kind = random.nextInt(10);
        if (fixed == 0 || kind < 3) {
            int from = before(culprit + 1);
            int[] steps = IntStream.rangeClosed(from, Math.min(culprit, last - 1))
                    .filter(i -> i == from || (kind == 0 && i < culprit && random.nextBoolean()))
                    .map(i -> path[i])
                    .toArray();
            followUp(Unrolling.afresh(base, steps, context.emptyLocation()), from);
            return;
        }
        Genome prepared = kind < 8 ? Unrolling.copying(base, path, first, fixed, random) : base.genome();
        if (kind >= 7) {
            prepared = withMovedReset(prepared, fixed);
        }
        if (base.trigger(path[fixed]) != Replay.NONE) {
            prepared = rewired(prepared, base.position(path[fixed]), failure()).orElse(prepared);
        }
        followUp(prepared, first);
    }

    /** The place on the path that first led to the location at another. */
    private int loopEntry(int place) {
        int first = 0;
        while (base.location(path[first]) != base.location(path[place])) {
            first++;
        }
        return Math.max(0, Math.max(first - 1, place - LONGEST_UNROLLING));
    }

    /** A place on the path before another, more likely near it. */
    private int before(int place) {
        double share = random.nextDouble();
        return Math.max(0, place - 1 - (int) (share * share * Math.min(place, 16)));
    }

    /** Lets some clock run from some step before a place, so that a guard there can read it. */
    private Genome withMovedReset(Genome genome, int place) {
        Replay replay = Replay.ofOne(genome, base.training(), index);
        int[] steps = replay.path(index);
        if (steps.length <= place) {
            return genome;
        }
        int clock = random.nextInt(genome.clocks() + (context.mayAddClock(genome) && random.nextInt(3) == 0 ? 1 : 0));
        return new Timing(replay, Arrays.copyOf(steps, place + 1), context, random)
                .runningFrom(before(place + 1) - 1, clock);
    }

    /** Mends the trace where it fails, until it is further than it was. */
    private void followUp(Genome prepared, int entry) {
        Optional<Genome> genome = Optional.of(prepared);
        for (int i = 0; i < MOST_FOLLOW_UPS && genome.filter(it -> !helps(it)).isPresent(); i++) {
            genome = mended(genome.get());
        }
        genome.filter(this::helps).ifPresent(mended -> {
            contest.offer(mended);
            if (mended.size() > base.genome().size() && base.takesInput(path[entry]) && random.nextInt(3) == 0) {
                // Perhaps only some clock values lead to the new locations.
                int location = base.location(path[entry]);
                int input = base.trigger(path[entry]);
                Genome cutOff = mended.withRule(
                        location, input, base.genome().location(location).rule(input));
                BitSet covered = base.noticing(mended);
                covered.set(index);
                Replay replay = new Replay(cutOff, base.training(), covered);
                int[] steps = replay.path(index);
                if (entry < steps.length && replay.trigger(steps[entry]) != Replay.NONE) {
                    new Rewiring(replay, steps[entry], context, random)
                            .beyond(failure(), 1)
                            .forEach(this::offer);
                }
            }
        });
    }

    private Optional<Genome> mended(Genome genome) {
        Replay replay = Replay.ofOne(genome, base.training(), index);
        int[] steps = replay.path(index);
        int step = steps[steps.length - (blamesStepBefore(replay, steps) ? 2 : 1)];
        if (replay.trigger(step) != Replay.NONE) {
            return rewired(genome, replay.position(step), replay.explained(index));
        }
        List<Genome> untried = new ArrayList<>(retimed(replay, steps, false));
        Optional<Genome> mended = Optional.empty();
        while (mended.isEmpty() && !untried.isEmpty()) {
            mended = aimed(untried.remove(random.nextInt(untried.size())), replay, steps);
        }
        return mended;
    }

    /** An unexpected output with no time before it most likely belongs to the edge before. */
    private boolean blamesStepBefore(Replay replay, int[] steps) {
        int position = replay.position(steps[steps.length - 1]);
        return position > 0 && trace.isOutput(position) && trace.time(position) == trace.timeBefore(position);
    }
}
