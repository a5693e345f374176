package dev.surmise.contracts.internal.invariants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.contracts.internal.terms.Formula;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each structure's invariants hold on fresh objects, and include those of the books. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
class InvariantsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static final class Node {
        private final String key;
        private @Nullable Node left;
        private @Nullable Node right;

        Node(String key) {
            this.key = key;
        }
    }

    private static final class Tree {
        private @Nullable Node root;
        private int size;

        void add(String key) {
            root = add(root, key);
        }

        private Node add(@Nullable Node node, String key) {
            if (node == null) {
                size++;
                return new Node(key);
            } else if (key.compareTo(node.key) < 0) {
                node.left = add(node.left, key);
            } else if (key.compareTo(node.key) > 0) {
                node.right = add(node.right, key);
            }
            return node;
        }

        int size() {
            return size;
        }
    }

    private record Link(String key, @Nullable Link next) {}

    private record Buckets(@Nullable Link[] slots) {
        void add(String key) {
            int slot = Math.floorMod(key.hashCode(), slots.length);
            slots[slot] = new Link(key, slots[slot]);
        }
    }

    private record Heap(String[] items) {}

    private record Score(int played, int won, int lost) {}

    private record Pairs(String[] keys, int[] values) {}

    @Test
    void aSearchTreeIsAcyclicSortedAndCounted() {
        assertFinds(
                keys -> {
                    Tree tree = new Tree();
                    keys.forEach(tree::add);
                    assertEquals(Set.copyOf(keys).size(), tree.size());
                    return tree;
                },
                "\\acyclic(root, left, right)",
                "\\sorted(\\reach(root, left, right).key)",
                "size == \\reach(root, left, right).length");
    }

    @Test
    void aKeyIsInItsBucket() {
        assertFinds(
                keys -> {
                    Buckets buckets = new Buckets(new Link[1 + keys.size() % 5]);
                    keys.forEach(buckets::add);
                    return buckets;
                },
                "\\bucket(n) == Math.floorMod(n.key.hashCode(), slots.length)");
    }

    @Test
    void aHeapHasItsOrder() {
        assertFinds(
                keys -> new Heap(new PriorityQueue<>(keys).toArray(new String[0])), "items[(i - 1) / 2] <= items[i]");
    }

    @Test
    void aTotalIsTheSumOfItsParts() {
        assertFinds(
                keys -> {
                    int won = random.nextInt(50);
                    return new Score(won + keys.size(), won, keys.size());
                },
                "played == won + lost");
    }

    @Test
    void parallelArraysHaveOneLength() {
        assertFinds(
                keys -> new Pairs(
                        keys.toArray(new String[0]), random.ints(keys.size()).toArray()),
                "keys.length == values.length");
    }

    private <T> void assertFinds(Function<List<String>, T> maker, String... parts) {
        Supplier<Call> objects = () -> {
            T object = maker.apply(random.ints(random.nextInt(14), 10, 36)
                    .mapToObj(it -> Integer.toString(it, 36))
                    .toList());
            return new Inspector(object.getClass()).look(object);
        };
        List<Formula> shown = Invariants.of(
                        Stream.generate(objects).limit(300).toList(), List.of("hashCode"), false, 1, random)
                .shown();

        String text = shown.stream().map(Formula::jml).collect(Collectors.joining("\n"));
        Stream.of(parts).forEach(part -> assertTrue(text.contains(part), text));
        Stream.generate(objects)
                .limit(300)
                .forEach(fresh -> shown.forEach(it -> assertFalse(it.rejects(fresh), it.jml())));
    }
}
