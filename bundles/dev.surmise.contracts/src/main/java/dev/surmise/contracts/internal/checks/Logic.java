package dev.surmise.contracts.internal.checks;

import java.util.Arrays;

/** Conditions. One that is undefined does not hold, and neither does its negation. */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Logic {
    private Logic() {}

    /** A condition on one element of a sequence. */
    public interface Condition {
        Datum on(Datum all, Datum element, Datum index);
    }

    public static Datum not(Datum condition) {
        return condition.kind == Datum.Kind.BOOLEAN ? Datum.of(!condition.holds()) : Datum.UNDEFINED;
    }

    public static Datum and(Datum one, Datum other) {
        return Datum.of(one.holds() && other.holds());
    }

    public static Datum or(Datum one, Datum other) {
        return Datum.of(one.holds() || other.holds());
    }

    public static Datum implies(Datum premise, Datum conclusion) {
        return Datum.of(!premise.holds() || conclusion.holds());
    }

    public static Datum iff(Datum one, Datum other) {
        return Datum.of(one.holds() == other.holds());
    }

    public static Datum equal(Datum one, Datum other) {
        return one.kind == Datum.Kind.UNDEFINED || other.kind == Datum.Kind.UNDEFINED
                ? Datum.UNDEFINED
                : Datum.of(one.isSameAs(other));
    }

    public static Datum unequal(Datum one, Datum other) {
        return not(equal(one, other));
    }

    public static Datum forAll(Datum all, Condition condition) {
        for (int i = 0; i < all.parts.length && all.kind == Datum.Kind.SEQUENCE; i++) {
            if (!condition.on(all, all.parts[i], Datum.of(i)).holds()) {
                return Datum.FALSE;
            }
        }
        return Datum.TRUE;
    }

    /** Whether a value is the enum constant of a name. */
    public static Datum is(Datum value, String name) {
        return value.kind == Datum.Kind.UNDEFINED
                ? value
                : Datum.of(value.original instanceof Enum<?>
                        && ((Enum<?>) value.original).name().equals(name));
    }

    public static Datum isMarker(Datum value) {
        return Datum.of(value.original != null && value.original.getClass() == Object.class);
    }

    /** Whether what was thrown is of one of some classes, which have commas between them. */
    public static Datum isA(Datum thrown, String classNames) {
        for (Class<?> type = (Class<?>) thrown.original; type != null; type = type.getSuperclass()) {
            if (Arrays.asList(classNames.split(", ", -1)).contains(type.getName())) {
                return Datum.TRUE;
            }
        }
        return Datum.FALSE;
    }
}
