package dev.surmise.regex;

import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of a regex, for code that makes strings of its own from them. One thread uses it at a time. */
public final class RegexParts {
    private final Tree tree;
    private final Acceptor acceptor;

    /** Makes something of each part, from what it has made of the parts inside. */
    public interface Builder<T> {
        /** One of these code points. A large set is cut down to its ASCII members and a few others. */
        T character(int[] members);

        T sequence(List<T> parts);

        T choice(List<T> branches);

        /** With no upper bound, {@code max} is {@code Integer.MAX_VALUE}. */
        T repeat(T body, int min, int max);

        /** A group that a back reference names. Groups differ in their keys. */
        T capture(int key, T body);

        T backReference(int key);
    }

    public RegexParts(Regex regex) {
        tree = regex.tree();
        acceptor = regex.acceptor().impatient();
    }

    /** Whether the parts say all about the regex. They leave out look-around, boundaries and atomic parts. */
    public boolean areComplete() {
        return tree.regular();
    }

    /** A string on which the regex backtracks too much counts as rejected. */
    public boolean accepts(String text) {
        return acceptor.accepts(text);
    }

    public <T> T build(Builder<T> builder) {
        List<Node> referents = tree.root()
                .all()
                .flatMap(node -> node instanceof Node.Mark mark ? mark.referent().stream() : Stream.<Node>empty())
                .toList();
        return build(tree.root(), referents, builder);
    }

    private static <T> T build(Node node, List<Node> referents, Builder<T> builder) {
        if (node instanceof Node.Atom atom) {
            return builder.character(members(atom));
        } else if (node instanceof Node.Mark mark && mark.referent().isPresent()) {
            return builder.backReference(mark.referent().get().start());
        } else if (node instanceof Node.Group group && group.looks()) {
            return builder.sequence(List.of());
        }
        List<T> parts = node.children().stream()
                .map(child -> build(child, referents, builder))
                .toList();
        if (node instanceof Node.Repeat repeat) {
            return builder.repeat(parts.get(0), repeat.min(), repeat.max());
        }
        T whole = parts.size() == 1
                ? parts.get(0)
                : node instanceof Node.Choice ? builder.choice(parts) : builder.sequence(parts);
        return referents.contains(node) ? builder.capture(node.start(), whole) : whole;
    }

    private static int[] members(Node.Atom atom) {
        CharSet set = atom.set();
        IntStream ends =
                set.ranges().stream().limit(8).flatMapToInt(range -> IntStream.of(range.first(), range.last()));
        return Stream.of(
                        CharSet.READABLE.chars().filter(set::contains),
                        ends,
                        atom.beyond().stream().mapToInt(Integer::intValue))
                .flatMapToInt(it -> it)
                .distinct()
                .toArray();
    }
}
