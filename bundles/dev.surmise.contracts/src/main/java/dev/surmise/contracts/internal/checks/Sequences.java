package dev.surmise.contracts.internal.checks;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Questions on arrays, collections and maps. */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Sequences {
    private Sequences() {}

    /** Also of a string. */
    public static Datum length(Datum all) {
        if (all.original instanceof String) {
            return Datum.of(((String) all.original).length());
        }
        return isSequence(all) ? Datum.of(all.parts.length) : Datum.UNDEFINED;
    }

    public static Datum at(Datum all, Datum index) {
        return isIndex(all, index, -1) ? all.parts[(int) index.whole] : Datum.UNDEFINED;
    }

    public static Datum last(Datum all) {
        return at(all, Datum.of(all.parts.length - 1L));
    }

    public static Datum indexOf(Datum all, Datum element) {
        return isSequence(all) && element.kind != Datum.Kind.UNDEFINED ? Datum.of(find(all, element)) : Datum.UNDEFINED;
    }

    public static Datum lastIndexOf(Datum all, Datum element) {
        Datum fromEnd = indexOf(Edits.reverse(all), element);
        return fromEnd.kind != Datum.Kind.WHOLE || fromEnd.whole < 0
                ? fromEnd
                : Datum.of(all.parts.length - 1 - fromEnd.whole);
    }

    public static Datum has(Datum all, Datum element) {
        return Arithmetic.atLeast(indexOf(all, element), Datum.of(0));
    }

    public static Datum count(Datum all, Datum element) {
        int count = 0;
        for (Datum part : all.parts) {
            count += part.isSameAs(element) ? 1 : 0;
        }
        return isSequence(all) ? Datum.of(count) : Datum.UNDEFINED;
    }

    public static Datum hasAll(Datum all, Datum some) {
        return Logic.equal(length(Edits.removeAll(some, all)), Datum.of(0));
    }

    public static Datum hasAny(Datum all, Datum some) {
        return Arithmetic.greater(length(Edits.retainAll(some, all)), Datum.of(0));
    }

    public static Datum isPermutationOf(Datum all, Datum other) {
        if (!isSequence(all) || !isSequence(other)) {
            return Datum.UNDEFINED;
        }
        Datum[] unmatched = other.parts.clone();
        boolean matches = all.parts.length == unmatched.length;
        for (int i = 0; matches && i < unmatched.length; i++) {
            int twin = i;
            while (twin < unmatched.length && !unmatched[twin].isSameAs(all.parts[i])) {
                twin++;
            }
            matches = twin < unmatched.length;
            unmatched[matches ? twin : i] = unmatched[i];
        }
        return Datum.of(matches);
    }

    public static Datum isDistinct(Datum all) {
        return isSequence(all)
                ? Logic.forAll(all, (same, element, i) -> Datum.of(find(all, element) == i.whole))
                : Datum.UNDEFINED;
    }

    /** By a comparator, or if that is null, in natural order. */
    public static Datum isSorted(Datum all, Datum comparator) {
        Logic.Condition inOrder = (same, element, i) ->
                i.whole == 0 ? Datum.TRUE : inOrder(all.parts[(int) i.whole - 1], element, comparator);
        return isSequence(all) ? Logic.forAll(all, inOrder) : Datum.UNDEFINED;
    }

    /** Whether the first does not come after the second. */
    @SuppressWarnings("unchecked")
    public static Datum inOrder(Datum a, Datum b, Datum comparator) {
        if (a.isNumber() && comparator.kind == Datum.Kind.NULL) {
            return Arithmetic.atMost(a, b);
        } else if ((a.isNumber() && a.box == null)
                || a.kind == Datum.Kind.UNDEFINED
                || b.kind == Datum.Kind.UNDEFINED) {
            return Datum.UNDEFINED;
        }
        try {
            return Datum.of(0
                    >= (comparator.original == null
                            ? ((Comparable<Object>) Objects.requireNonNull(a.live())).compareTo(b.live())
                            : ((Comparator<Object>) comparator.original).compare(a.live(), b.live())));
        } catch (RuntimeException incomparable) {
            return Datum.UNDEFINED;
        }
    }

    public static Datum sumOf(Datum all) {
        return isSequence(all) ? Arrays.stream(all.parts).reduce(Datum.of(0), Arithmetic::plus) : Datum.UNDEFINED;
    }

    public static Datum least(Datum all) {
        return extreme(all, (a, b) -> inOrder(a, b, Datum.NULL).holds() ? a : b);
    }

    public static Datum greatest(Datum all) {
        return extreme(all, (a, b) -> inOrder(b, a, Datum.NULL).holds() ? a : b);
    }

    /** A field of each element. */
    public static Datum each(Datum all, String field) {
        return map(all, element -> element.get(field));
    }

    public static Datum keys(Datum entries) {
        Datum keys = map(entries, entry -> at(entry, Datum.of(0)));
        if (isSequence(keys)) {
            keys.order = entries.order;
        }
        return keys;
    }

    public static Datum values(Datum entries) {
        return map(entries, Sequences::last);
    }

    /** Null if there is no such key. */
    public static Datum lookUp(Datum entries, Datum key) {
        Datum index = indexOf(keys(entries), key);
        return index.whole < 0 ? Datum.NULL : last(at(entries, index));
    }

    private static Datum extreme(Datum all, BinaryOperator<Datum> better) {
        return isSequence(all) ? Arrays.stream(all.parts).reduce(better).orElse(Datum.UNDEFINED) : Datum.UNDEFINED;
    }

    private static Datum map(Datum all, UnaryOperator<Datum> change) {
        Datum[] changed = new Datum[all.parts.length];
        Arrays.setAll(changed, i -> change.apply(all.parts[i]));
        return isSequence(all) ? Datum.sequence(changed) : Datum.UNDEFINED;
    }

    static int find(Datum all, Datum element) {
        for (int i = 0; i < all.parts.length; i++) {
            if (all.parts[i].isSameAs(element) || (all.order != null && ties(all.order, all.parts[i], element))) {
                return i;
            }
        }
        return -1;
    }

    private static boolean ties(Comparator<Object> order, Datum one, Datum other) {
        try {
            return one.live() != null && other.live() != null && order.compare(one.live(), other.live()) == 0;
        } catch (RuntimeException incomparable) {
            return false;
        }
    }

    static boolean isSequence(Datum value) {
        return value.kind == Datum.Kind.SEQUENCE;
    }

    /** Whether it is from 0 to the length plus an offset. */
    static boolean isIndex(Datum all, Datum index, int offset) {
        return isSequence(all)
                && index.kind == Datum.Kind.WHOLE
                && index.real >= 0
                && index.real <= all.parts.length + offset;
    }
}
