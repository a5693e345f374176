package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Map;

/** Tells an edit that mends a branch from one that only hides it from the strings tried so far. */
final class Support {
    private static final int MOST_STRINGS = 60;

    private Support() {}

    /** Whether some right string goes through each branch and each repeated part that differs from the original. */
    static boolean holds(Tree tree, String original, Map<String, Boolean> answers) {
        List<Splice> edits = TextDifference.between(tree.pattern(), original, 1);
        List<Reach> right = answers.entrySet().stream()
                .filter(it -> it.getValue() && it.getKey().length() <= Reach.LONGEST)
                .limit(MOST_STRINGS)
                .map(it -> new Reach(tree, it.getKey()))
                .toList();
        return !tree.regular()
                || tree.root()
                        .all()
                        .filter(node -> node instanceof Node.Sequence || node instanceof Node.Atom)
                        .filter(node -> edits.stream()
                                .anyMatch(edit -> node instanceof Node.Sequence
                                        ? edit.start() >= node.start() && edit.end() <= node.end() && !isBranch(edit)
                                        : edit.start() < node.end() && edit.end() > node.start()))
                        .allMatch(node -> right.stream()
                                .anyMatch(reach -> node instanceof Node.Atom atom
                                        ? reach.charactersAt(atom).anyMatch(atom.set()::contains)
                                        : reach.uses(node)));
    }

    /** Dropping a whole branch says nothing about its neighbour. */
    private static boolean isBranch(Splice edit) {
        return edit.start() == edit.end() && edit.text().contains("|");
    }
}
