package dev.surmise.benchmarks.contracts;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reference, perhaps null, whose private fields can be read. Two are equal if they lead to the same object. */
record Ref(@Nullable Object target) {
    static final Ref NULL = new Ref(null);

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        fields.putIfAbsent(field.getName(), field);
                    }
                }
            }
            return Collections.unmodifiableMap(fields);
        }
    };

    /** An object's representation is invalid. */
    static final class Broken extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    static void require(boolean holds) {
        if (!holds) {
            throw new Broken();
        }
    }

    static Map<String, Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    boolean isNull() {
        return target == null;
    }

    /** @throws Broken if this is null, as do all methods that look into the object */
    Object object() {
        if (target == null) {
            throw new Broken();
        }
        return target;
    }

    Ref get(String name) {
        Field field = fieldsOf(object().getClass()).get(name);
        if (field == null) {
            throw new IllegalArgumentException(object().getClass() + " has no field " + name);
        }
        try {
            return new Ref(field.get(target));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    int number(String field) {
        return (Integer) get(field).object();
    }

    boolean flag(String field) {
        return (Boolean) get(field).object();
    }

    List<Ref> slots(String field) {
        return Stream.of((Object[]) get(field).object()).map(Ref::new).toList();
    }

    String text() {
        return (String) object();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ref ref && ref.target == target;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(target);
    }
}
