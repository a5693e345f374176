package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.exploring.Observation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;

/** A sample of distinct observations in which each kind has about the same share, however rare it is. */
final class Reservoir {
    private static final int MOST_KINDS = 300;

    private final int capacity;
    private final Random random;
    private final Map<Long, Kind> kinds = new LinkedHashMap<>();
    private final Set<Long> met = new HashSet<>();
    private final List<Observation> pinned = new ArrayList<>();

    private static final class Kind {
        private final List<Observation> members = new ArrayList<>();
        private int offers;
    }

    Reservoir(int capacity, Random random) {
        this.capacity = capacity;
        this.random = random;
    }

    void offer(Observation seen, long kind, LongSupplier fingerprint) {
        Kind home = kinds.computeIfAbsent(
                kinds.size() < MOST_KINDS || kinds.containsKey(kind) ? kind : 0, unused -> new Kind());
        int room = Math.max(8, 2 * capacity / kinds.size());
        int place = home.members.size() < room ? home.members.size() : random.nextInt(++home.offers + room);
        if (place <= home.members.size() && place < room && met.add(fingerprint.getAsLong())) {
            if (place == home.members.size()) {
                home.members.add(seen);
            } else {
                home.members.set(place, seen);
            }
        }
    }

    /** A counterexample is in every sample from now on. */
    void pin(Observation seen) {
        pinned.add(seen);
    }

    /** The kinds take turns, and the latest counterexamples come early. */
    List<Observation> sample() {
        List<Observation> sample = new ArrayList<>();
        int longest = kinds.values().stream()
                .mapToInt(kind -> kind.members.size())
                .max()
                .orElse(0);
        for (int turn = 0; turn < longest && sample.size() < capacity; turn++) {
            for (Kind kind : kinds.values()) {
                if (turn < kind.members.size()) {
                    sample.add(kind.members.get(turn));
                }
            }
        }
        for (int i = 0; i < pinned.size(); i++) {
            sample.add(Math.min(sample.size(), 3 * i), pinned.get(pinned.size() - 1 - i));
        }
        return sample;
    }
}
