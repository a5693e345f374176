package dev.surmise.contracts.internal.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Sequences that are made from others. */
public final class Edits {
    private Edits() {}

    public static Datum append(Datum all, Datum element) {
        return insert(all, Sequences.length(all), element);
    }

    public static Datum prepend(Datum all, Datum element) {
        return insert(all, Datum.of(0), element);
    }

    public static Datum insert(Datum all, Datum index, Datum element) {
        return Sequences.isIndex(all, index, 0) ? splice(all, (int) index.whole, 0, element) : Datum.UNDEFINED;
    }

    public static Datum concat(Datum all, Datum more) {
        return insertAll(all, Sequences.length(all), more);
    }

    public static Datum insertAll(Datum all, Datum index, Datum more) {
        return Sequences.isIndex(all, index, 0) && Sequences.isSequence(more)
                ? splice(all, (int) index.whole, 0, more.parts)
                : Datum.UNDEFINED;
    }

    public static Datum set(Datum all, Datum index, Datum element) {
        return Sequences.isIndex(all, index, -1) ? splice(all, (int) index.whole, 1, element) : Datum.UNDEFINED;
    }

    public static Datum removeAt(Datum all, Datum index) {
        return Sequences.isIndex(all, index, -1) ? splice(all, (int) index.whole, 1) : Datum.UNDEFINED;
    }

    public static Datum removeFirst(Datum all) {
        return removeAt(all, Datum.of(0));
    }

    public static Datum removeLast(Datum all) {
        return removeAt(all, Datum.of(all.parts.length - 1L));
    }

    /** Without the first occurrence, if there is one. */
    public static Datum remove(Datum all, Datum element) {
        Datum index = Sequences.indexOf(all, element);
        return index.whole < 0 ? all : removeAt(all, index);
    }

    public static Datum removeAll(Datum from, Datum those) {
        return filter(from, those, false);
    }

    public static Datum retainAll(Datum from, Datum those) {
        return filter(from, those, true);
    }

    /** From an index, and up to but without another. */
    public static Datum slice(Datum all, Datum from, Datum to) {
        return Sequences.isIndex(all, from, 0) && Sequences.isIndex(all, to, 0) && from.whole <= to.whole
                ? Datum.sequence(Arrays.copyOfRange(all.parts, (int) from.whole, (int) to.whole))
                : Datum.UNDEFINED;
    }

    public static Datum reverse(Datum all) {
        Datum[] reversed = all.parts.clone();
        Collections.reverse(Arrays.asList(reversed));
        return Sequences.isSequence(all) ? Datum.sequence(reversed) : Datum.UNDEFINED;
    }

    /** A key that is there keeps its place, and a new one comes last. */
    public static Datum put(Datum entries, Datum key, Datum value) {
        Datum keys = Sequences.keys(entries);
        Datum index = Sequences.indexOf(keys, key);
        return index.whole < 0
                ? append(entries, Datum.sequence(new Datum[] {key, value}))
                : set(entries, index, Datum.sequence(new Datum[] {Sequences.at(keys, index), value}));
    }

    public static Datum removeKey(Datum entries, Datum key) {
        Datum index = Sequences.indexOf(Sequences.keys(entries), key);
        return index.whole < 0 ? entries : removeAt(entries, index);
    }

    private static Datum filter(Datum all, Datum some, boolean kept) {
        List<Datum> rest = new ArrayList<>(all.parts());
        rest.removeIf(element -> (Sequences.find(some, element) >= 0) != kept);
        return Sequences.isSequence(all) && Sequences.isSequence(some) ? Datum.sequence(rest) : Datum.UNDEFINED;
    }

    private static Datum splice(Datum all, int at, int removed, Datum... added) {
        Datum[] spliced = Arrays.copyOf(all.parts, all.parts.length - removed + added.length);
        System.arraycopy(added, 0, spliced, at, added.length);
        System.arraycopy(all.parts, at + removed, spliced, at + added.length, all.parts.length - at - removed);
        return Datum.sequence(spliced);
    }
}
