package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Short walks into each location of a hypothesis, with clock values that differ enough to take each of its edges. */
final class Access {
    private static final int MOST_PER_LOCATION = 24;
    private static final int MOST_NEARBY = 60;

    private final Pace pace;
    private final int[] live;
    private final List<List<Walk>> byLocation;
    private final Set<Long> seen = new HashSet<>();
    private final Queue<Walk> open = new PriorityQueue<>(Comparator.comparingInt(Walk::length));

    Access(Genome genome, Pace pace) {
        this(Walk.start(genome), pace, genome.liveClocks(), Integer.MAX_VALUE);
    }

    /** The walks that go on from one by so many steps at most. */
    Access(Walk from, Pace pace, int[] live, int mostSteps) {
        this.pace = pace;
        this.live = live;
        byLocation =
                Stream.<List<Walk>>generate(ArrayList::new).limit(live.length).toList();
        offer(from);
        while (!open.isEmpty()
                && open.element().length() - from.length() < mostSteps
                && (mostSteps == Integer.MAX_VALUE || seen.size() < MOST_NEARBY)) {
            explore(open.remove());
        }
    }

    /** The walks into a location, shortest first; none if time makes it unreachable. */
    List<Walk> to(int location) {
        return byLocation.get(location);
    }

    /** How many first steps of a test are the shortest walk into some location. */
    int lead(List<Stimulus> test) {
        return byLocation.stream()
                .filter(walks -> !walks.isEmpty())
                .map(walks -> walks.get(0))
                .filter(walk -> walk.length() < test.size() && walk.test().equals(test.subList(0, walk.length())))
                .mapToInt(Walk::length)
                .max()
                .orElse(0);
    }

    private void explore(Walk walk) {
        long[] delays = LongStream.concat(LongStream.of(pace.samples(walk)), LongStream.of(pace.lingering(walk)))
                .distinct()
                .toArray();
        for (long delay : delays) {
            for (int input = 0; input < walk.state().here().inputs(); input++) {
                if (!walk.state().moveOn(input, walk.state().now() + delay).ignores()) {
                    offer(walk.then(Stimulus.input(delay, input)));
                }
            }
        }
        Walk ahead = walk;
        boolean several = walk.state().here().timeoutCount() > 1;
        for (int instants = 1;
                instants <= (several ? Pace.LONG_SILENCE : 1) && ahead.untilTimeout() <= pace.horizon();
                instants++) {
            ahead = ahead.then(pace.awaitTimeout(ahead));
            if (isNew(ahead)) {
                offer(walk.state().genome().hasSilence() ? ahead : walk.then(pace.awaitOutputs(instants)));
            }
            if (ahead.location() != walk.location()) {
                break;
            }
        }
    }

    private boolean isNew(Walk walk) {
        return to(walk.location()).size() < MOST_PER_LOCATION && !seen.contains(key(walk));
    }

    private long key(Walk walk) {
        return pace.region(walk.state(), live[walk.location()]) * 31
                + walk.state().nextTimeout();
    }

    private void offer(Walk walk) {
        if (isNew(walk)) {
            seen.add(key(walk));
            to(walk.location()).add(walk);
            open.add(walk);
        }
    }
}
