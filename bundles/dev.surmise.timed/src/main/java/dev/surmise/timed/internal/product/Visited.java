package dev.surmise.timed.internal.product;

import dev.surmise.timed.internal.zones.Zone;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The zones with which one pair of locations has been explored. */
final class Visited {
    /** A fast timer beside a slow one makes many zones of which none includes another. Trying all would be quadratic. */
    private static final int MOST_TRIED = 500;

    private final Set<Zone> all = new HashSet<>();
    private final Deque<Zone> widest = new ArrayDeque<>();

    boolean covers(Zone zone) {
        if (all.contains(zone)) {
            return true;
        }
        for (Zone known : widest) {
            if (known.includes(zone)) {
                return true;
            }
        }
        return false;
    }

    void add(Zone zone) {
        all.add(zone);
        widest.removeIf(zone::includes);
        widest.addFirst(zone);
        if (widest.size() > MOST_TRIED) {
            widest.removeLast();
        }
    }
}
