package dev.surmise.contracts.internal.checks;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** A deep copy of some values. An object that is met twice is copied once. */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Snapshot {
    /** Objects and elements. Beyond it, nothing is checked. */
    public static final int LARGEST = 1500;

    private final Inspector inspector;
    private final IdentityHashMap<Object, Datum> copies = new IdentityHashMap<>();
    private final Deque<Datum> unfilled = new ArrayDeque<>();
    private int size;
    private boolean endless;

    Snapshot(Inspector inspector) {
        this.inspector = inspector;
    }

    int size() {
        return size;
    }

    boolean isWhole() {
        return size <= LARGEST;
    }

    /** Whether an iterator has gone on beyond the limit, as that of a broken object may. */
    boolean isEndless() {
        return endless;
    }

    List<Datum> take(List<@Nullable Object> roots) {
        List<Datum> taken = new ArrayList<>();
        // Observers come first, since they may fill a cache.
        for (Object root : roots) {
            Datum copy = copy(root);
            if (root != null && copy.kind == Datum.Kind.OBJECT && copy.answers.isEmpty()) {
                copy.answers = ask(root);
            }
            taken.add(copy);
        }
        while (!unfilled.isEmpty() && isWhole()) {
            fill(unfilled.remove());
        }
        return taken;
    }

    private Map<String, Datum> ask(Object root) {
        List<String> observers = inspector.subject.isInstance(root)
                ? inspector.observers
                : root instanceof Collection<?>
                        ? Collections.singletonList(Inspector.ELEMENTS)
                        : root instanceof Map<?, ?>
                                ? Collections.singletonList(Inspector.ENTRIES)
                                : Collections.emptyList();
        Map<String, Datum> answers = new LinkedHashMap<>();
        for (String observer : observers) {
            answers.put(observer, observer.charAt(0) == '\\' ? iterate(root) : call(root, observer));
        }
        return answers;
    }

    private Datum call(Object root, String observer) {
        try {
            return copy(Inspector.method(root.getClass(), observer, 0).invoke(root));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            return Datum.UNDEFINED;
        }
    }

    private Datum iterate(Object group) {
        List<Datum> elements = new ArrayList<>();
        try {
            Iterator<?> each = group instanceof Map<?, ?>
                    ? ((Map<?, ?>) group).entrySet().iterator()
                    : ((Iterable<?>) group).iterator();
            while (isWhole() && each.hasNext()) {
                if (elements.size() == LARGEST / 2 && inspector.subject.isInstance(group)) {
                    size -= elements.size();
                    endless = true;
                    return Datum.UNDEFINED;
                }
                size++;
                elements.add(group instanceof Map<?, ?> ? pair((Map.Entry<?, ?>) each.next()) : copy(each.next()));
            }
            Datum sequence = Datum.sequence(elements);
            sequence.order = orderOf(group);
            return sequence;
        } catch (RuntimeException e) {
            return Datum.UNDEFINED;
        }
    }

    @SuppressWarnings("unchecked")
    private @Nullable Comparator<Object> orderOf(Object group) {
        if (group instanceof SortedMap<?, ?>) {
            return ((SortedMap<Object, ?>) group).comparator();
        } else if (group instanceof SortedSet<?>) {
            return ((SortedSet<Object>) group).comparator();
        } else if (group instanceof Map<?, ?> || group instanceof Set<?>) {
            for (Field field : inspector.layout(group.getClass()).fields) {
                if (field.getType() == Comparator.class) {
                    return (Comparator<Object>) read(field, group);
                }
            }
        }
        return null;
    }

    private Datum pair(Map.Entry<?, ?> entry) {
        return Datum.sequence(new Datum[] {copy(entry.getKey()), copy(entry.getValue())});
    }

    private Datum copy(@Nullable Object value) {
        if (value == null) {
            return Datum.NULL;
        } else if (value instanceof String) {
            return Datum.leaf(value);
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return boxed(Datum.of(((Number) value).longValue()), value);
        } else if (value instanceof Boolean) {
            return Datum.of((Boolean) value);
        } else if (value instanceof Double || value instanceof Float) {
            return boxed(Datum.of(((Number) value).doubleValue()), value);
        } else if (value instanceof Character) {
            return boxed(Datum.of((long) (Character) value), value);
        }
        Datum known = copies.get(value);
        return known != null ? known : copyObject(value);
    }

    private static Datum boxed(Datum number, Object box) {
        number.box = box;
        return number;
    }

    private Datum copyObject(Object value) {
        boolean open = inspector.layout(value.getClass()).open;
        if (open || value.getClass().isArray() || value instanceof Collection<?> || value instanceof Map<?, ?>) {
            Datum copy = new Datum(open ? Datum.Kind.OBJECT : Datum.Kind.SEQUENCE, 0, 0, value);
            size++;
            copies.put(value, copy);
            unfilled.add(copy);
            return copy;
        } else if (value instanceof AtomicReference<?>) {
            copies.put(value, Datum.UNDEFINED);
            Datum content = copy(((AtomicReference<?>) value).get());
            copies.put(value, content);
            return content;
        }
        return value instanceof BigInteger ? boxed(Datum.of((BigInteger) value), value) : frozen(value);
    }

    /** Of the JDK's objects that change in place, a leaf would not show it. */
    @SuppressWarnings("JavaUtilDate")
    private static Datum frozen(Object value) {
        if (value instanceof AtomicInteger || value instanceof AtomicLong || value instanceof LongAdder) {
            return Datum.of(((Number) value).longValue());
        } else if (value instanceof AtomicBoolean) {
            return Datum.of(((AtomicBoolean) value).get());
        } else if (value instanceof StringBuilder || value instanceof StringBuffer) {
            return Datum.leaf(value.toString());
        }
        return Datum.leaf(
                value instanceof BitSet
                        ? ((BitSet) value).clone()
                        : value instanceof Date ? ((Date) value).clone() : value);
    }

    private void fill(Datum copy) {
        Object value = Objects.requireNonNull(copy.original);
        if (copy.kind == Datum.Kind.OBJECT) {
            Inspector.Layout layout = inspector.layout(value.getClass());
            copy.names = layout.names;
            copy.parts = new Datum[layout.fields.size()];
            for (int i = 0; i < copy.parts.length; i++) {
                copy.parts[i] = copy(read(layout.fields.get(i), value));
            }
        } else if (value.getClass().isArray()) {
            size += Math.min(Array.getLength(value), LARGEST);
            copy.parts = new Datum[isWhole() ? Array.getLength(value) : 0];
            Arrays.setAll(
                    copy.parts, i -> copy(value instanceof Object[] ? ((Object[]) value)[i] : Array.get(value, i)));
        } else {
            Datum elements = iterate(value);
            copy.parts = elements.parts;
            copy.order = elements.order;
        }
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
