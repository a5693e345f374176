package dev.surmise.contracts.internal.checks;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** What a call has left as it was. */
public final class Frames {
    private Frames() {}

    /** Whether all that can be reached from a value is as before. */
    public static Datum unchanged(Datum before, Datum after) {
        boolean same = isAlike(before, after, Datum.NULL);
        for (Map.Entry<String, Datum> answer : before.answers.entrySet()) {
            same = same
                    && (answer.getKey().charAt(0) != '\\'
                            || isAlike(answer.getValue(), after.get(answer.getKey()), before));
        }
        return Datum.of(same);
    }

    /** The same, but for some fields, which have commas between them. */
    public static Datum unchangedBut(Datum before, Datum after, String fields) {
        List<String> free = Arrays.asList(fields.split(", ", -1));
        for (int i = 0; i < before.names.size(); i++) {
            String name = before.names.get(i);
            if (!free.contains(name) && !isAlike(before.parts[i], after.get(name), before)) {
                return Datum.FALSE;
            }
        }
        return Datum.TRUE;
    }

    /** Compares two graphs, and does not go back into the owner of the first. */
    public static boolean isAlike(Datum one, Datum other, Datum owner) {
        if (one.parts.length == 0) {
            return hasSameTop(one, other);
        }
        Object visitor = new Object();
        owner.visitor = visitor;
        Deque<Datum> open = new ArrayDeque<>(Arrays.asList(one, other));
        while (!open.isEmpty()) {
            Datum left = open.remove();
            Datum right = open.remove();
            if (!hasSameTop(left, right)) {
                return false;
            } else if (left.parts.length > 0 && !visitor.equals(left.visitor)) {
                left.visitor = visitor;
                for (int i = 0; i < left.parts.length; i++) {
                    open.add(left.parts[i]);
                    open.add(right.parts[i]);
                }
            }
        }
        return true;
    }

    private static boolean hasSameTop(Datum one, Datum other) {
        return one.kind == Datum.Kind.SEQUENCE
                ? other.kind == one.kind && other.parts.length == one.parts.length
                : one.isSameAs(other);
    }
}
