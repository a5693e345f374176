package dev.surmise.contracts.internal.checks;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value as it was at one moment. What cannot be evaluated, such as a field of null, is undefined. */
@SuppressWarnings("ReferenceEquality")
public final class Datum {
    public static final Datum UNDEFINED = new Datum(Kind.UNDEFINED, 0, 0, null);
    public static final Datum NULL = new Datum(Kind.NULL, 0, 0, null);
    public static final Datum TRUE = new Datum(Kind.BOOLEAN, 1, 1, true);
    public static final Datum FALSE = new Datum(Kind.BOOLEAN, 0, 0, false);

    final Kind kind;
    final long whole;
    final double real;
    final @Nullable Object original;
    /** The object that a number was read from, for a comparator or a hash function. */
    @Nullable
    Object box;

    Datum[] parts = {};
    List<String> names = Collections.emptyList();
    Map<String, Datum> answers = Collections.emptyMap();

    /** What traversals from here have found. */
    Map<String, Datum> traversals = Collections.emptyMap();

    /** Of a map or a set that takes keys for the same where its comparator does. */
    @Nullable
    Comparator<Object> order;

    /** The last traversal that has come by. */
    @Nullable
    Object visitor;

    /** What a value is. */
    public enum Kind {
        UNDEFINED,
        NULL,
        BOOLEAN,
        /** Of any size, so that no sum overflows. */
        WHOLE,
        REAL,
        /** A string, an enum constant, or another object whose fields are not looked at. */
        LEAF,
        OBJECT,
        /** An array or a collection. A map is a sequence of pairs. */
        SEQUENCE
    }

    Datum(Kind kind, long whole, double real, @Nullable Object original) {
        this.kind = kind;
        this.whole = whole;
        this.real = real;
        this.original = original;
    }

    public static Datum of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    public static Datum of(long number) {
        return new Datum(Kind.WHOLE, number, (double) number, null);
    }

    public static Datum of(double number) {
        return new Datum(Kind.REAL, 0, number, null);
    }

    public static Datum of(String text) {
        return leaf(text);
    }

    static Datum of(BigInteger number) {
        return number.bitLength() < Long.SIZE
                ? of(number.longValue())
                : new Datum(Kind.WHOLE, number.longValue(), number.doubleValue(), number);
    }

    static Datum leaf(Object value) {
        return new Datum(Kind.LEAF, 0, 0, value);
    }

    public static Datum sequence(List<Datum> elements) {
        return sequence(elements.toArray(new Datum[0]));
    }

    static Datum sequence(Datum[] elements) {
        Datum sequence = new Datum(Kind.SEQUENCE, 0, 0, null);
        sequence.parts = elements;
        return sequence;
    }

    /** A field, or what an observer such as {@code size()} has answered. */
    public Datum get(String name) {
        int index = names.indexOf(name);
        if (index >= 0) {
            return parts[index];
        }
        return kind == Kind.SEQUENCE && name.charAt(0) == '\\' ? this : answers.getOrDefault(name, UNDEFINED);
    }

    public Kind kind() {
        return kind;
    }

    public boolean holds() {
        return kind == Kind.BOOLEAN && whole != 0;
    }

    public boolean isNumber() {
        return kind == Kind.WHOLE || kind == Kind.REAL;
    }

    public double number() {
        return real;
    }

    /** The live object, which may have changed since. */
    public Optional<Object> original() {
        return Optional.ofNullable(original);
    }

    @Nullable
    Object live() {
        return box != null ? box : original;
    }

    /** The fields or the elements. Setting one changes this value. */
    public List<Datum> parts() {
        return Arrays.asList(parts);
    }

    public List<String> fieldNames() {
        return names;
    }

    public Set<String> observers() {
        return answers.keySet();
    }

    /** With parts of its own to set, and without answers. */
    public Datum copy() {
        Datum copy = new Datum(kind, whole, real, original);
        copy.parts = parts.clone();
        copy.names = names;
        return copy;
    }

    /** Numbers and leaves go by value, objects by identity, and sequences by their elements. NaN is the same as NaN. */
    public boolean isSameAs(Datum other) {
        if (kind != other.kind) {
            return isNumber() && other.isNumber() && real == other.real;
        }
        if (kind == Kind.SEQUENCE) {
            return this == other || hasSameElements(other);
        } else if (kind == Kind.REAL) {
            return real == other.real || (Double.isNaN(real) && Double.isNaN(other.real));
        }
        return kind == Kind.OBJECT
                ? original == other.original
                : (whole == other.whole && Objects.equals(original, other.original));
    }

    private boolean hasSameElements(Datum other) {
        boolean same = parts.length == other.parts.length;
        for (int i = 0; same && i < parts.length; i++) {
            // A collection within may hold itself.
            same = (parts[i].kind == Kind.SEQUENCE && parts[i].original != null)
                    ? Frames.isAlike(parts[i], other.parts[i], this)
                    : parts[i].isSameAs(other.parts[i]);
        }
        return same;
    }
}
