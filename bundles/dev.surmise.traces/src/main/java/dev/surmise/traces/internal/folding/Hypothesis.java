package dev.surmise.traces.internal.folding;

import dev.surmise.traces.internal.Ints;
import java.util.Arrays;
import java.util.BitSet;

/** A machine as the search keeps it: states are numbers from the initial one, 0, and links are its edges. */
public final class Hypothesis {
    /** One state and no links, from which all of a tree is still to be folded. */
    public static final Hypothesis EMPTY = new Hypothesis(new int[0], new int[1], new int[1]);

    private static final int FIELDS = 4;

    private final int[] links;
    private final int[] stops;
    private final int[] rejects;
    private final int[] degree;
    private final int[] departures;

    /** Takes over the source, symbol, target and traffic of each link in turn, with those of one source together. */
    public Hypothesis(int[] links, int[] stops, int[] rejects) {
        this.links = links;
        this.stops = stops;
        this.rejects = rejects;
        degree = new int[stops.length];
        departures = new int[stops.length];
        for (int link = 0; link < links(); link++) {
            degree[from(link)]++;
            departures[from(link)] += traffic(link);
        }
    }

    public int states() {
        return stops.length;
    }

    /** The weight of the good traces that end at a state. */
    public int stops(int state) {
        return stops[state];
    }

    /** How many bad traces end at a state. */
    public int rejects(int state) {
        return rejects[state];
    }

    /** How many links leave a state. */
    public int degree(int state) {
        return degree[state];
    }

    /** The traffic of the links that leave a state. */
    public int departures(int state) {
        return departures[state];
    }

    public int links() {
        return links.length / FIELDS;
    }

    public int from(int link) {
        return links[FIELDS * link];
    }

    public int symbol(int link) {
        return links[FIELDS * link + 1];
    }

    public int to(int link) {
        return links[FIELDS * link + 2];
    }

    public int traffic(int link) {
        return links[FIELDS * link + 3];
    }

    /** The same states, with some links left out. */
    public Hypothesis without(BitSet cut) {
        Ints kept = new Ints();
        for (int i = 0; i < links.length; i++) {
            if (!cut.get(i / FIELDS)) {
                kept.add(links[i]);
            }
        }
        return new Hypothesis(kept.toArray(), stops, rejects);
    }

    /** The link for each state and symbol, at {@code state * symbols + symbol}, or -1. */
    public int[] index(int symbols) {
        int[] index = new int[states() * symbols];
        Arrays.fill(index, -1);
        for (int link = 0; link < links(); link++) {
            index[from(link) * symbols + symbol(link)] = link;
        }
        return index;
    }
}
