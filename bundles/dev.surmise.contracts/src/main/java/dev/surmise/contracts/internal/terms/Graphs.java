package dev.surmise.contracts.internal.terms;

import dev.surmise.contracts.internal.checks.Datum;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Walks over the copies of objects. */
public final class Graphs {
    private Graphs() {}

    /** The objects and sequences that can be reached from a value, by identity. */
    public static Set<Datum> holders(Datum root) {
        Set<Datum> met = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Datum> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            Datum next = open.remove();
            if ((next.kind() == Datum.Kind.OBJECT || next.kind() == Datum.Kind.SEQUENCE) && met.add(next)) {
                open.addAll(next.parts());
            }
        }
        return met;
    }
}
