package dev.surmise.benchmarks.contracts;

import static dev.surmise.benchmarks.contracts.Ref.require;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The invariants of the subjects, written from their sources, for strings in their natural order. They ask for what the
 * methods rely on or keep on purpose, such as cleared slots. They leave out modification counts and cached views.
 */
final class WrittenInvariants {
    private static final Map<String, Consumer<Ref>> BY_CLASS = Map.of(
            "TreeList", TreeInvariants::treeList,
            "NodeCachingLinkedList", WrittenInvariants::nodeCachingLinkedList,
            "CircularFifoQueue", WrittenInvariants::circularFifoQueue,
            "LRUMap", WrittenInvariants::lruMap,
            "LinkedTreeMap", TreeInvariants::linkedTreeMap,
            "LinkedList", WrittenInvariants::linkedList,
            "TreeMap", TreeInvariants::treeMap,
            "PriorityQueue", WrittenInvariants::priorityQueue);

    private WrittenInvariants() {}

    static boolean holdFor(Object object) {
        try {
            Objects.requireNonNull(BY_CLASS.get(object.getClass().getSimpleName()))
                    .accept(new Ref(object));
            return true;
        } catch (Ref.Broken e) {
            return false;
        }
    }

    /** The nodes of a doubly linked ring, without its header. */
    static Set<Ref> ring(Ref header, String forward, String back) {
        Set<Ref> nodes = chain(header.get(forward), forward, header);
        require(header.get(forward).get(back).equals(header));
        nodes.forEach(node -> require(node.get(forward).get(back).equals(node)));
        return nodes;
    }

    private static Set<Ref> chain(Ref first, String forward, Ref end) {
        Set<Ref> nodes = new HashSet<>();
        for (Ref node = first; !node.equals(end); node = node.get(forward)) {
            require(nodes.add(node));
        }
        return nodes;
    }

    private static void linkedList(Ref list) {
        Ref previous = Ref.NULL;
        int count = 0;
        // A cycle meets a node whose back link leads elsewhere.
        for (Ref node = list.get("first"); !node.isNull(); node = node.get("next")) {
            require(node.get("prev").equals(previous));
            previous = node;
            count++;
        }
        require(list.get("last").equals(previous) && list.number("size") == count);
    }

    private static void nodeCachingLinkedList(Ref list) {
        Ref header = list.get("header");
        require(header.get("value").isNull() && ring(header, "next", "previous").size() == list.number("size"));
        Set<Ref> cached = chain(list.get("firstCachedNode"), "next", Ref.NULL);
        require(cached.size() == list.number("cacheSize"));
        require(cached.size() <= Math.max(0, list.number("maximumCacheSize")));
        cached.forEach(node ->
                require(node.get("previous").isNull() && node.get("value").isNull()));
    }

    private static void circularFifoQueue(Ref queue) {
        List<Ref> slots = queue.slots("elements");
        int capacity = slots.size();
        int start = queue.number("start");
        int end = queue.number("end");
        require(capacity == queue.number("maxElements"));
        require(0 <= start && start < capacity && 0 <= end && end < capacity);
        require(!queue.flag("full") || start == end);
        int size = queue.flag("full") ? capacity : Math.floorMod(end - start, capacity);
        for (int i = 0; i < capacity; i++) {
            require(slots.get((start + i) % capacity).isNull() == (i >= size));
        }
    }

    private static void priorityQueue(Ref queue) {
        List<Ref> slots = queue.slots("queue");
        int size = queue.number("size");
        require(!slots.isEmpty() && 0 <= size && size <= slots.size());
        for (int i = 0; i < slots.size(); i++) {
            require(slots.get(i).isNull() == (i >= size));
        }
        for (int i = 1; i < size; i++) {
            require(slots.get((i - 1) / 2).text().compareTo(slots.get(i).text()) <= 0);
        }
    }

    private static void lruMap(Ref map) {
        List<Ref> buckets = map.slots("data");
        float loadFactor = (Float) map.get("loadFactor").object();
        require(Integer.bitCount(buckets.size()) == 1 && loadFactor > 0);
        require(map.number("threshold") == (int) (buckets.size() * loadFactor));
        Set<Ref> entries = new HashSet<>();
        Set<Object> keys = new HashSet<>();
        for (int i = 0; i < buckets.size(); i++) {
            for (Ref entry : chain(buckets.get(i), "next", Ref.NULL)) {
                Object key = entry.get("key").object();
                require(entries.add(entry) && keys.add(key));
                require(entry.number("hashCode") == spread(key) && (spread(key) & (buckets.size() - 1)) == i);
            }
        }
        Ref header = map.get("header");
        // The header's key is the object that stands for null.
        require(header.get("key").object().getClass() == Object.class && header.number("hashCode") == -1);
        require(header.get("value").isNull() && header.get("next").isNull());
        require(ring(header, "after", "before").equals(entries) && entries.size() == map.number("size"));
        require(Math.max(1, entries.size()) <= map.number("maxSize"));
    }

    /** The hash function of the map. */
    private static int spread(Object key) {
        int hash = key.hashCode();
        hash += ~(hash << 9);
        hash ^= hash >>> 14;
        hash += hash << 4;
        return hash ^ (hash >>> 10);
    }
}
