package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a repair pays for classes that a few examples cannot vouch for. */
final class Boldness {
    /** For a class with just some digits or letters. In a word that is another spelling, as in {@code gr[ae]y}, and free. */
    private static final double SPLIT_BLOCK = 4;

    /** For a class of all letters in a word, as in {@code gr\wy}. */
    private static final double BLURRED_WORD = 8;

    private static final List<CharSet> LETTERS = List.of(CharSet.matching("[a-z]"), CharSet.matching("[A-Z]"));
    private static final List<CharSet> BLOCKS =
            Stream.concat(LETTERS.stream(), Stream.of(CharSet.matching("\\d"))).toList();

    private final long splitAlready;
    private final long blurredAlready;

    Boldness(Tree original) {
        splitAlready = splitBlocks(original);
        blurredAlready = blurredLetters(original);
    }

    double costOf(Tree tree) {
        return SPLIT_BLOCK * Math.max(0, splitBlocks(tree) - splitAlready)
                + BLURRED_WORD * Math.max(0, blurredLetters(tree) - blurredAlready);
    }

    private static long splitBlocks(Tree tree) {
        return splitBlocks(tree, tree.root().all(), BLOCKS) - splitBlocks(tree, inWords(tree), LETTERS);
    }

    private static long splitBlocks(Tree tree, Stream<Node> nodes, List<CharSet> blocks) {
        return sets(nodes.filter(node -> tree.text(node).startsWith("[")))
                .mapToLong(set -> blocks.stream()
                        .filter(block -> set.meets(block) && !set.includes(block))
                        .count())
                .sum();
    }

    private static long blurredLetters(Tree tree) {
        return sets(inWords(tree))
                .filter(set -> LETTERS.stream().anyMatch(set::includes))
                .count();
    }

    private static Stream<CharSet> sets(Stream<Node> nodes) {
        return nodes.flatMap(node -> node instanceof Node.Atom atom ? Stream.of(atom.set()) : Stream.empty());
    }

    /** The parts that stand beside a plain letter. */
    private static Stream<Node> inWords(Tree tree) {
        return tree.root()
                .all()
                .filter(Node.Sequence.class::isInstance)
                .map(Node::children)
                .flatMap(parts -> IntStream.range(0, parts.size())
                        .filter(at -> isLetter(tree, parts, at - 1) || isLetter(tree, parts, at + 1))
                        .mapToObj(parts::get));
    }

    private static boolean isLetter(Tree tree, List<Node> parts, int at) {
        return at >= 0
                && at < parts.size()
                && parts.get(at).end() - parts.get(at).start() == 1
                && Character.isLetter(tree.pattern().charAt(parts.get(at).start()));
    }
}
