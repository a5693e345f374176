package dev.surmise.worker.internal.recording;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers objects by identity, without keeping them alive or calling any of their methods. One thread at a time. */
final class Identities {
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private int count;

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object instance, @Nullable ReferenceQueue<Object> queue) {
            super(instance, queue);
            hash = System.identityHashCode(instance);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other || (other instanceof Key key && !refersTo(null) && key.refersTo(get()));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    boolean knows(Object instance) {
        return numbers.containsKey(new Key(instance, null));
    }

    /** Numbers count up from 0. */
    int of(Object instance) {
        Integer known = numbers.get(new Key(instance, null));
        if (known != null) {
            return known;
        }
        while (collected.poll() instanceof Key gone) {
            numbers.remove(gone);
        }
        numbers.put(new Key(instance, collected), count);
        return count++;
    }
}
