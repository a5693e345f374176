package dev.surmise.regex.internal.syntax;

import dev.surmise.regex.Mode;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pattern that compiles, in parts.
 *
 * @param regular whether the parts say all about it: it has no look-around, atomic part, back reference or boundary
 */
public record Tree(String pattern, Mode mode, Node root, boolean regular) {
    public static Tree of(String pattern, Mode mode) {
        Parser parser = new Parser(pattern);
        Node root = parser.choice();
        return new Tree(pattern, mode, root, parser.isRegular());
    }

    /** The largest sets of characters that no atom of these patterns tells apart. */
    public static List<CharSet> letters(List<Tree> trees) {
        return CharSet.partition(trees.stream()
                .flatMap(tree -> tree.root().all())
                .flatMap(node -> node instanceof Node.Atom atom ? Stream.of(atom.set()) : Stream.<CharSet>empty())
                .toList());
    }

    public String text(Node node) {
        return pattern.substring(node.start(), node.end());
    }

    /** A new one, since each serves one thread. */
    public Acceptor acceptor() {
        return Acceptor.ofValid(pattern, mode);
    }
}
