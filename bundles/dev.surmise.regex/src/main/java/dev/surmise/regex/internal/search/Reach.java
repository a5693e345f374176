package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * For one string, where each part of a pattern can begin and end: by what comes before it, and by what comes after.
 * Where the two leave a gap, that part is to blame. Places are bits, so a string may have 62 characters.
 */
final class Reach {
    static final int LONGEST = 62;

    private static final Places NOWHERE = new Places();

    private static final Pattern BOUNDARY = Pattern.compile("\\b");

    private final String pattern;
    private final String text;
    private final long everywhere;
    private final IdentityHashMap<Node, Places> forwards = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Places> backwards = new IdentityHashMap<>();

    private static final class Places {
        private long start;
        private long end;
    }

    Reach(Tree tree, String text) {
        this.text = text;
        pattern = tree.pattern();
        everywhere = (2L << text.length()) - 1;
        run(tree.root(), tree.mode() == Mode.FIND ? everywhere : 1, true);
        run(tree.root(), tree.mode() == Mode.MATCHES ? 1L << text.length() : everywhere, false);
    }

    /** Whether a match can go through the part. */
    boolean uses(Node node) {
        return (forwards.getOrDefault(node, NOWHERE).start & backwards.getOrDefault(node, NOWHERE).start) != 0;
    }

    /** The characters that would complete a match if the atom took them. */
    IntStream charactersAt(Node atom) {
        long places = forwards.getOrDefault(atom, NOWHERE).start & (backwards.getOrDefault(atom, NOWHERE).end >>> 1);
        return places == 0 ? IntStream.empty() : bits(places).map(text::charAt);
    }

    /** The texts that would complete a match in place of the parts from the first to the last, shortest first. */
    List<String> inPlaceOf(Node first, Node last) {
        return between(forwards.getOrDefault(first, NOWHERE).start, backwards.getOrDefault(last, NOWHERE).end);
    }

    /** The same, for texts put before or after a part. */
    List<String> beside(Node node, boolean before) {
        Places ahead = forwards.getOrDefault(node, NOWHERE);
        Places behind = backwards.getOrDefault(node, NOWHERE);
        return before ? between(ahead.start, behind.start) : between(ahead.end, behind.end);
    }

    private List<String> between(long starts, long ends) {
        return bits(starts)
                .boxed()
                .flatMap(from -> bits(ends >>> from).limit(2).mapToObj(length -> text.substring(from, from + length)))
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .limit(2)
                .toList();
    }

    private long boundaries() {
        return BOUNDARY.matcher(text)
                .results()
                .mapToLong(at -> 1L << at.start())
                .sum();
    }

    private static IntStream bits(long places) {
        return LongStream.iterate(places, rest -> rest != 0, rest -> rest & (rest - 1))
                .mapToInt(Long::numberOfTrailingZeros);
    }

    private long run(Node node, long from, boolean forward) {
        if (from == 0) {
            return 0;
        }
        long to = step(node, from, forward);
        Places places = (forward ? forwards : backwards).computeIfAbsent(node, key -> new Places());
        places.start |= forward ? from : to;
        places.end |= forward ? to : from;
        return to;
    }

    private long step(Node node, long from, boolean forward) {
        long to = 0;
        if (node instanceof Node.Atom atom) {
            for (long rest = from; rest != 0; rest &= rest - 1) {
                int at = Long.numberOfTrailingZeros(rest) - (forward ? 0 : 1);
                to |= at >= 0 && at < text.length() && atom.set().contains(text.charAt(at))
                        ? 1L << (forward ? at + 1 : at)
                        : 0;
            }
        } else if (node instanceof Node.Mark mark) {
            to = switch (mark.kind()) {
                case BEGINNING -> from & 1;
                case BOUNDARY -> pattern.startsWith("\\b", mark.start()) ? from & boundaries() : from;
                case END -> from & (1L << text.length());
                case UNKNOWN_TEXT ->
                    everywhere & (forward ? -Long.lowestOneBit(from) : 2 * Long.highestOneBit(from) - 1);
                default -> from;
            };
        } else if (node instanceof Node.Repeat repeat) {
            long current = from;
            for (int count = 0; current != 0; count++) {
                if (count >= Math.min(repeat.min(), LONGEST + 1)) {
                    current &= ~to;
                    to |= current;
                }
                current = count < repeat.max() ? run(repeat.body(), current, forward) : 0;
            }
        } else if (node instanceof Node.Choice) {
            for (Node branch : node.children()) {
                to |= run(branch, from, forward);
            }
        } else {
            to = from;
            List<Node> parts = node instanceof Node.Group group && group.looks() ? List.of() : node.children();
            for (int i = 0; i < parts.size(); i++) {
                to = run(parts.get(forward ? i : parts.size() - 1 - i), to, forward);
            }
        }
        return to;
    }
}
