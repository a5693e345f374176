package dev.surmise.benchmarks.contracts;

import static dev.surmise.benchmarks.contracts.Ref.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The {@link WrittenInvariants} of balanced trees. */
final class TreeInvariants {
    private TreeInvariants() {}

    /** An AVL tree in which a missing child is a link to the neighbour, and a position is relative to the parent's. */
    static void treeList(Ref list) {
        Ref root = list.get("root");
        List<Ref> nodes = inOrder(root, TreeInvariants::subtree);
        require(nodes.size() == list.number("size"));
        require(nodes.isEmpty() || root.number("relativePosition") == nodes.indexOf(root));
        for (int i = 0; i < nodes.size(); i++) {
            Ref node = nodes.get(i);
            requireBalance(node, subtree(node, "left"), subtree(node, "right"), -1);
            for (String side : List.of("left", "right")) {
                Ref link = node.get(side);
                if (isThread(node, side)) {
                    int neighbour = side.equals("left") ? i - 1 : i + 1;
                    require(link.equals(neighbour < 0 || neighbour == nodes.size() ? Ref.NULL : nodes.get(neighbour)));
                } else {
                    require(link.number("relativePosition") == nodes.indexOf(link) - i);
                }
            }
        }
    }

    /** An AVL tree whose nodes also form a ring. */
    static void linkedTreeMap(Ref map) {
        List<Ref> nodes = searchTree(map);
        Ref header = map.get("header");
        boolean takesNull = map.flag("allowNullValues");
        require(!map.get("comparator").isNull());
        require(WrittenInvariants.ring(header, "next", "prev").equals(Set.copyOf(nodes)));
        require(header.number("height") == 0 && header.flag("allowNullValue") == takesNull);
        require(Stream.of("parent", "left", "right", "key", "value")
                .allMatch(field -> header.get(field).isNull()));
        for (Ref node : nodes) {
            requireBalance(node, node.get("left"), node.get("right"), 0);
            require(node.flag("allowNullValue") == takesNull);
            require(takesNull || !node.get("value").isNull());
        }
    }

    /** A red-black tree. */
    static void treeMap(Ref map) {
        searchTree(map);
        require(isBlack(map.get("root")));
        blackHeight(map.get("root"));
    }

    private static int blackHeight(Ref node) {
        if (node.isNull()) {
            return 0;
        }
        require(isBlack(node) || (isBlack(node.get("left")) && isBlack(node.get("right"))));
        int below = blackHeight(node.get("left"));
        require(below == blackHeight(node.get("right")));
        return isBlack(node) ? below + 1 : below;
    }

    private static boolean isBlack(Ref node) {
        return node.isNull() || node.flag("color");
    }

    /** Checks the size, the order of the keys and the links to parents, and gives the nodes. */
    private static List<Ref> searchTree(Ref map) {
        Ref root = map.get("root");
        List<Ref> nodes = inOrder(root, Ref::get);
        require(nodes.size() == map.number("size"));
        require(root.isNull() || root.get("parent").isNull());
        for (int i = 0; i < nodes.size(); i++) {
            Ref node = nodes.get(i);
            String key = node.get("key").text();
            require(i == 0 || nodes.get(i - 1).get("key").text().compareTo(key) < 0);
            require(Stream.of(node.get("left"), node.get("right"))
                    .allMatch(child -> child.isNull() || child.get("parent").equals(node)));
        }
        return nodes;
    }

    private static void requireBalance(Ref node, Ref left, Ref right, int heightOfNone) {
        int leftHeight = left.isNull() ? heightOfNone : left.number("height");
        int rightHeight = right.isNull() ? heightOfNone : right.number("height");
        require(Math.abs(leftHeight - rightHeight) <= 1);
        require(node.number("height") == Math.max(leftHeight, rightHeight) + 1);
    }

    private static boolean isThread(Ref node, String side) {
        return node.flag(side.equals("left") ? "leftIsPrevious" : "rightIsNext");
    }

    private static Ref subtree(Ref node, String side) {
        return isThread(node, side) ? Ref.NULL : node.get(side);
    }

    /** Checks that no node is reached twice. */
    private static List<Ref> inOrder(Ref root, BiFunction<Ref, String, Ref> child) {
        List<Ref> nodes = new ArrayList<>();
        collect(root, child, new HashSet<>(), nodes);
        return nodes;
    }

    private static void collect(Ref node, BiFunction<Ref, String, Ref> child, Set<Ref> seen, List<Ref> nodes) {
        if (!node.isNull()) {
            require(seen.add(node));
            collect(child.apply(node, "left"), child, seen, nodes);
            nodes.add(node);
            collect(child.apply(node, "right"), child, seen, nodes);
        }
    }
}
