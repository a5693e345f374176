package dev.surmise.testgen.internal.runtime;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.Spliterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a test's results can depend on besides its own calls. While tests are checked, the clock and the order of hash
 * tables can be changed under them, and what cannot be changed is noted. During the search it does nothing.
 */
public final class Influences {
    /** Each reading is later by this again, so that durations change too. */
    private static final long DRIFT_MILLIS = ((40L * 24 + 1) * 60 + 7) * 60_000 + 1_013;

    private static final int DEEPEST = 8;

    private static @Nullable Set<Kind> noted;
    private static @Nullable Random disturbance;
    private static long shiftMillis;
    private static boolean clockIsOff;
    private static boolean unseeded;
    private static int salt;

    /** Of what is noted. */
    public enum Kind {
        /** A random number, an identity, the order of a hash table or a setting of the machine. */
        CHANCE,
        /** A file, or a setting of the whole JVM that it changes. */
        OUTSIDE,
        /** A static field that other tests may change. */
        STATIC
    }

    private Influences() {}

    /** Starts to note, with nothing noted. */
    public static void watch() {
        noted = EnumSet.noneOf(Kind.class);
    }

    public static void stop() {
        noted = null;
        salt = 0;
        disturbance = null;
        clockIsOff = false;
    }

    public static boolean has(Kind kind) {
        return noted != null && noted.contains(kind);
    }

    /** From now on the clock is off, and hash tables are iterated in another order. */
    public static void disturb(Duration shift, Random random) {
        shiftClock(shift);
        disturbance = random;
    }

    /** From now on only the clock is off. */
    public static void shiftClock(Duration shift) {
        shiftMillis = shift.toMillis();
        clockIsOff = true;
    }

    /** From now on, hash tables of the code under test put their keys elsewhere. */
    public static void salt(int other) {
        salt = other;
    }

    public static int rehash(int hash) {
        return salt == 0 ? hash : Integer.rotateLeft(hash * 0x9E3779B9, salt);
    }

    public static void note(Kind kind) {
        Set<Kind> kinds = noted;
        if (kinds != null) {
            kinds.add(kind);
        }
    }

    public static void madeUnseeded() {
        unseeded = true;
    }

    /** Random sources are not told apart: once one has no seed, all are suspect. */
    public static void drew() {
        if (unseeded) {
            note(Kind.CHANCE);
        }
    }

    public static long millis(long now) {
        if (!clockIsOff) {
            return now;
        }
        shiftMillis += DRIFT_MILLIS;
        return now + shiftMillis;
    }

    public static long nanos(long now) {
        return now + millis(0) * 1_000_000;
    }

    /** Shifts an object that stands for the present. One that can be changed is changed in place. */
    public static Object moment(Object now) {
        if (!clockIsOff) {
            return now;
        } else if (now instanceof Calendar calendar) {
            calendar.setTimeInMillis(millis(calendar.getTimeInMillis()));
        } else if (now instanceof Date date) {
            shift(date);
        } else if (now instanceof Temporal time && time.isSupported(ChronoUnit.MILLIS)) {
            return time.plus(millis(0), ChronoUnit.MILLIS);
        } else if (now instanceof Temporal day && day.isSupported(ChronoUnit.DAYS)) {
            return day.plus(Duration.ofMillis(millis(0)).toDays(), ChronoUnit.DAYS);
        } else {
            note(Kind.CHANCE);
        }
        return now;
    }

    @SuppressWarnings("JavaUtilDate") // It is the code under test that uses it.
    private static void shift(Date date) {
        date.setTime(millis(date.getTime()));
    }

    /** Its hash code is about to be taken. */
    public static void hashed(@Nullable Object value) {
        if (noted != null && hashesByIdentity(value, DEEPEST)) {
            note(Kind.CHANCE);
        }
    }

    /** Its elements are about to be gone through, by the JDK. */
    public static void listed(@Nullable Object value) {
        if (noted != null && isUnordered(value)) {
            note(Kind.CHANCE);
        }
    }

    public static Iterator<?> iterated(Object source, Iterator<?> original) {
        Random random = disturbance;
        if (random == null || !isUnordered(source)) {
            return original;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        original.forEachRemaining(elements::add);
        Collections.shuffle(elements, random);
        return new Iterator<@Nullable Object>() {
            private final Iterator<@Nullable Object> shuffled = elements.iterator();
            private @Nullable Object last;

            @Override
            public boolean hasNext() {
                return shuffled.hasNext();
            }

            @Override
            public @Nullable Object next() {
                last = shuffled.next();
                return last;
            }

            @Override
            public void remove() {
                shuffled.remove();
                ((Collection<?>) source).remove(last);
            }
        };
    }

    /** Whether it is one of the JDK's collections or maps, and has several elements in no promised order. */
    public static boolean isUnordered(@Nullable Object value) {
        if (value == null
                || value.getClass().getClassLoader() != null
                || value.getClass().getName().matches(".*(Enum|CopyOnWrite|List).*")) {
            return false;
        }
        return (value instanceof Map<?, ?> map ? map.entrySet() : value) instanceof Collection<?> elements
                && elements.size() > 1
                && !elements.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }

    private static boolean hashesByIdentity(@Nullable Object value, int depth) {
        if (value == null || value instanceof String || value instanceof Number || depth == 0) {
            return false;
        }
        Class<?> owner;
        try {
            owner = value.getClass().getMethod("hashCode").getDeclaringClass();
        } catch (NoSuchMethodException | LinkageError e) {
            return true;
        }
        if (value instanceof Object[] array) {
            return Stream.of(array).anyMatch(part -> hashesByIdentity(part, depth - 1));
        }
        return owner == Object.class
                || owner == Enum.class
                || java.lang.reflect.Proxy.isProxyClass(owner)
                || (value.getClass().getClassLoader() == null
                        && parts(value).anyMatch(part -> hashesByIdentity(part, depth - 1)));
    }

    private static Stream<?> parts(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream();
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return Stream.of(entry.getKey(), entry.getValue());
        } else if (value instanceof Optional<?> optional) {
            return optional.stream();
        }
        return value instanceof Collection<?> elements ? elements.stream() : Stream.empty();
    }
}
