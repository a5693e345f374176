package dev.surmise.contracts.internal.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Linked structures. Links are written as in "next" or "left, right". One that counts only sometimes is written as in
 * "left unless leftIsThread", or "left if hasLeft".
 */
public final class Shapes {
    private static final Map<String, List<Link>> PARSED = new ConcurrentHashMap<>();
    private static final String ACYCLIC = "acyclic ";

    private Shapes() {}

    private static final class Link {
        private final String[] words;

        Link(String text) {
            words = text.split(" ", -1);
        }

        Datum from(Datum node) {
            boolean counts = words.length == 1 || node.get(words[2]).holds() == words[1].equals("if");
            return counts ? node.get(words[0]) : Datum.NULL;
        }
    }

    /** Each node once. With two links a node comes between its subtrees, and else before them. The start may be an array. */
    public static Datum reach(Datum start, String links) {
        Datum known = start.traversals.get(links);
        if (known != null) {
            return known;
        }
        List<Datum> nodes = new ArrayList<>();
        boolean acyclic = visit(start, parse(links), nodes, new Object());
        Datum reached = start.kind == Datum.Kind.UNDEFINED ? start : Datum.sequence(nodes);
        if (start.parts.length > 0) {
            start.traversals = new HashMap<>(start.traversals);
            start.traversals.put(links, reached);
            start.traversals.put(ACYCLIC + links, Datum.of(acyclic));
        }
        return reached;
    }

    /** Whether there is just one way to each node. */
    public static Datum isAcyclic(Datum start, String links) {
        return reach(start, links).kind == Datum.Kind.UNDEFINED
                ? start
                : start.traversals.getOrDefault(ACYCLIC + links, Datum.TRUE);
    }

    /** Whether a link leads round, and back to the start. Null is an empty ring. */
    public static Datum isRing(Datum start, String link) {
        return start.kind == Datum.Kind.NULL
                ? Datum.TRUE
                : Logic.equal(child(Sequences.last(reach(start, link)), link), start);
    }

    /** Null where the link does not count. */
    public static Datum child(Datum node, String link) {
        return parse(link).get(0).from(node);
    }

    /** The nodes on the longest way down. After "links; colour == RED", only nodes with that value count. */
    public static Datum height(Datum top, String linksAndCondition) {
        int end = linksAndCondition.indexOf(';');
        String links = end < 0 ? linksAndCondition : linksAndCondition.substring(0, end);
        String[] condition =
                end < 0 ? new String[0] : linksAndCondition.substring(end + 2).split(" ", -1);
        return isAcyclic(top, links).holds() ? Datum.of(height(top, parse(links), condition)) : Datum.UNDEFINED;
    }

    /** The element before another, or null. */
    public static Datum previous(Datum all, Datum index) {
        return index.whole == 0 ? Datum.NULL : all.parts[(int) index.whole - 1];
    }

    public static Datum next(Datum all, Datum index) {
        return index.whole == all.parts.length - 1 ? Datum.NULL : all.parts[(int) index.whole + 1];
    }

    /** The index of the first slot from which a node is reached. */
    public static Datum bucket(Datum table, Datum node, String links) {
        for (int i = 0; i < table.parts.length; i++) {
            if (table.parts[i].kind == Datum.Kind.OBJECT && Sequences.find(reach(table.parts[i], links), node) >= 0) {
                return Datum.of(i);
            }
        }
        return Datum.UNDEFINED;
    }

    /** What the owner's method of that name gives for a key, or with the name "hashCode", the key's own. */
    public static Datum hash(Datum owner, Datum key, String name) {
        Object live = key.live();
        if (owner.original == null || live == null) {
            return Datum.UNDEFINED;
        }
        try {
            return name.equals("hashCode")
                    ? Datum.of(live.hashCode())
                    : Datum.of(((Number) Inspector.method(owner.original.getClass(), name, 1)
                                    .invoke(owner.original, live))
                            .longValue());
        } catch (ReflectiveOperationException | RuntimeException e) {
            return Datum.UNDEFINED;
        }
    }

    private static List<Link> parse(String links) {
        return PARSED.computeIfAbsent(
                links,
                text -> Arrays.stream(text.split(", ", -1)).map(Link::new).collect(Collectors.toList()));
    }

    private static boolean visit(Datum node, List<Link> links, List<Datum> nodes, Object visitor) {
        if (node.parts.length == 0) {
            return true;
        } else if (visitor.equals(node.visitor)) {
            return false;
        }
        node.visitor = visitor;
        boolean acyclic = true;
        if (node.kind == Datum.Kind.SEQUENCE) {
            for (Datum element : node.parts) {
                acyclic &= visit(element, links, nodes, visitor);
            }
            return acyclic;
        }
        for (int i = 0; i < links.size(); i++) {
            if (i == (links.size() == 2 ? 1 : 0)) {
                nodes.add(node);
            }
            acyclic &= visit(links.get(i).from(node), links, nodes, visitor);
        }
        return acyclic;
    }

    private static int height(Datum node, List<Link> links, String[] condition) {
        if (node.kind != Datum.Kind.OBJECT) {
            return 0;
        }
        int below = 0;
        for (Link link : links) {
            below = Math.max(below, height(link.from(node), links, condition));
        }
        Datum value = condition.length == 0 ? Datum.NULL : node.get(condition[0]);
        boolean counts = condition.length == 0
                || (value.kind == Datum.Kind.BOOLEAN
                        ? value.holds() == condition[2].equals("true")
                        : Logic.is(value, condition[2]).holds());
        return below + (counts ? 1 : 0);
    }
}
