package dev.surmise.benchmarks.contracts;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;

/** Grows and shrinks a collection or a map of strings through its interface. */
final class Container {
    private final Object object;
    private final Random random;
    private final Words words;

    private Container(Object object, Random random, Words words) {
        this.object = object;
        this.random = random;
        this.words = words;
    }

    static boolean isOne(Class<?> type) {
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    static Optional<Container> of(Object object, Random random, Words words) {
        return isOne(object.getClass()) ? Optional.of(new Container(object, random, words)) : Optional.empty();
    }

    int size() {
        return object instanceof Map<?, ?> map ? map.size() : collection().size();
    }

    /** It may end below the goal, since some containers are bounded, and some refuse an element. */
    void resize(int goal) {
        for (int tries = 2 * (goal - size()); tries > 0 && size() < goal; tries--) {
            grow();
        }
        for (int tries = 2 * (size() - goal); tries > 0 && size() > goal; tries--) {
            shrink();
        }
    }

    private void grow() {
        try {
            if (object instanceof Map) {
                // A map that takes a null key may mishandle it, as LRUMap does when it evicts.
                map().put(String.valueOf(words.next()), words.next());
            } else if (collection() instanceof List<String> list && random.nextInt(3) > 0) {
                list.add(random.nextInt(list.size() + 1), words.next());
            } else if (random.nextInt(10) == 0) {
                collection().addAll(Stream.generate(words::next).limit(3).toList());
            } else {
                collection().add(words.next());
            }
        } catch (NullPointerException refused) {
            // Not all of them take null.
        }
    }

    private void shrink() {
        if (object instanceof Map<?, ?> map) {
            if (random.nextInt(8) == 0 || !removeKey(map)) {
                removeAny(map.entrySet());
            }
        } else if (random.nextInt(4) == 0) {
            removeAny(collection());
        } else if (object instanceof List<?> list) {
            list.remove(random.nextInt(list.size()));
        } else if (object instanceof Queue<?> queue) {
            queue.remove();
        } else {
            removeAny(collection());
        }
    }

    private boolean removeKey(Map<?, ?> map) {
        Optional<String> key =
                words.usedInAnyOrder().stream().filter(map::containsKey).findFirst();
        key.ifPresent(map::remove);
        return key.isPresent();
    }

    private void removeAny(Collection<?> elements) {
        Iterator<?> iterator = elements.iterator();
        for (int left = random.nextInt(elements.size()); left >= 0; left--) {
            iterator.next();
        }
        iterator.remove();
    }

    @SuppressWarnings("unchecked") // Only strings are put in.
    private Collection<String> collection() {
        return (Collection<String>) object;
    }

    @SuppressWarnings("unchecked") // Only strings are put in.
    private Map<String, String> map() {
        return (Map<String, String>) object;
    }
}
