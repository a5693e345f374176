package dev.surmise.testgen.internal.inputs;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values that a test can hold as literals. */
final class Spellable {
    /** Java allows a method 64 kB of code, and an element takes up to ten bytes. */
    private static final int MOST_ELEMENTS = 2000;

    private static final int MOST_CHARACTERS = 20_000;
    private static final List<Object> EMPTY = List.of("", false, '0', (byte) 0, (short) 0, 0, 0L, 0f, 0d);

    private int elements;
    private long characters;
    private boolean hasNull;

    private Spellable() {}

    static boolean is(Class<?> type) {
        Class<?> part = type.getComponentType();
        return part == null
                ? EMPTY.stream().anyMatch(it -> it.getClass().equals(type))
                : part.isPrimitive() || is(part);
    }

    static <T> T empty(Class<T> type) {
        return type.cast(
                type.isArray()
                        ? Array.newInstance(type.getComponentType(), 0)
                        : EMPTY.stream().filter(type::isInstance).findFirst().orElseThrow());
    }

    /** What a value is, if no test can hold it. */
    static Optional<String> flaw(Class<?> type, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            return Optional.of(
                    value == null ? "null" : "a " + value.getClass().getTypeName() + " for a " + type.getTypeName());
        }
        Spellable count = new Spellable();
        count.add(value);
        if (count.elements > MOST_ELEMENTS || count.characters > MOST_CHARACTERS) {
            return Optional.of("a value of over " + MOST_ELEMENTS + " elements or " + MOST_CHARACTERS + " characters");
        }
        return count.hasNull ? Optional.of("an array with a null in it") : Optional.empty();
    }

    /** A copy that its maker cannot change any more. */
    static <T> T copy(Class<T> type, Object value) {
        if (!type.isArray()) {
            return type.cast(value);
        }
        Class<?> part = type.getComponentType();
        int length = Array.getLength(value);
        Object copy = Array.newInstance(part, length);
        for (int i = 0; i < length; i++) {
            Array.set(copy, i, part.isArray() ? copy(part, Array.get(value, i)) : Array.get(value, i));
        }
        return type.cast(copy);
    }

    private void add(@Nullable Object value) {
        elements++;
        hasNull |= value == null;
        if (value instanceof String text) {
            characters += text.length();
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value) && elements <= MOST_ELEMENTS; i++) {
                add(Array.get(value, i));
            }
        }
    }
}
