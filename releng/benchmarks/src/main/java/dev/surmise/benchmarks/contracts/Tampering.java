package dev.surmise.benchmarks.contracts;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Changes one field or array slot of a container of strings. */
final class Tampering {
    private final Random random;
    private final Words words;
    private final List<Ref> parts = new ArrayList<>();
    private final List<String> elements = new ArrayList<>();
    private final Map<String, List<Place>> places = new LinkedHashMap<>();

    @FunctionalInterface
    private interface Setter {
        void set(@Nullable Object value) throws IllegalAccessException;
    }

    private record Place(Class<?> type, @Nullable Object value, Setter setter) {}

    private Tampering(Object container, Random random) {
        this.random = random;
        words = new Words(random);
        collect(container);
    }

    /** Each field is as likely as any other, however many nodes have it. Gives the field's name. */
    static String change(Object container, Random random) throws IllegalAccessException {
        Tampering tampering = new Tampering(container, random);
        List<String> fields = List.copyOf(tampering.places.keySet());
        while (true) {
            String field = tampering.any(fields);
            Place place = tampering.any(Objects.requireNonNull(tampering.places.get(field)));
            Object other = tampering.valueFor(place);
            boolean isValue = place.type().isPrimitive() || other instanceof String;
            if (isValue ? !Objects.equals(other, place.value()) : other != place.value()) {
                place.setter().set(other);
                return field;
            }
        }
    }

    private void collect(Object part) {
        parts.add(new Ref(part));
        for (Field field : Ref.fieldsOf(part.getClass()).values()) {
            String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
            Object value = new Ref(part).get(field.getName()).target();
            add(name, new Place(field.getType(), value, other -> field.set(part, other)));
            if (value instanceof Object[] array) {
                for (int i = 0; i < array.length; i++) {
                    int index = i;
                    Class<?> type = array.getClass().getComponentType();
                    add(name + "[]", new Place(type, array[i], other -> array[index] = other));
                }
            }
        }
    }

    private void add(String name, Place place) {
        places.computeIfAbsent(name, key -> new ArrayList<>()).add(place);
        Object value = place.value();
        if (value instanceof String element) {
            elements.add(element);
        } else if (value != null && isNode(place.type()) && !parts.contains(new Ref(value))) {
            collect(value);
        }
    }

    private static boolean isNode(Class<?> type) {
        return !(type.isPrimitive()
                || type.isArray()
                || type == Object.class
                || type == Comparator.class
                || Container.isOne(type));
    }

    private @Nullable Object valueFor(Place place) {
        Object value = place.value();
        if (value instanceof Boolean flag) {
            return !flag;
        }
        if (value instanceof Integer number) {
            return random.nextBoolean() ? number + (random.nextBoolean() ? 1 : -1) : random.nextInt(20) - 3;
        }
        if (value instanceof Float number) {
            return number * (random.nextInt(6) - 1) / 2;
        }
        if (place.type() == Object.class) {
            return random.nextInt(4) == 0
                    ? null
                    : elements.isEmpty() || random.nextBoolean() ? words.next() : any(elements);
        }
        List<Object> fitting = parts.stream()
                .skip(1)
                .map(Ref::object)
                .filter(place.type()::isInstance)
                .toList();
        return fitting.isEmpty() || random.nextInt(4) == 0 ? null : any(fitting);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
