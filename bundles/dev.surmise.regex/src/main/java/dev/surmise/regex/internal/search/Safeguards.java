package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.stream.Stream;

/** What no repair may lose or bring, however well it fits the answers. */
final class Safeguards {
    private static final int PUMPED_COPIES = 40;

    private final List<String> groups;
    private final List<Integer> beyond;
    private final long oddities;
    private final boolean backtracksAlready;

    Safeguards(Tree start) {
        groups = groupsOf(start);
        beyond = beyond(start);
        oddities = oddities(start);
        backtracksAlready = backtracks(start);
    }

    int groups() {
        return groups.size();
    }

    /** Whether a pattern has more oddities than the start. */
    boolean findOdd(Tree tree) {
        return oddities(tree) > oddities;
    }

    /** A repair keeps the capture groups, and brings no catastrophic backtracking. */
    boolean allow(Tree tree) {
        return groupsOf(tree).equals(groups)
                && beyond(tree).containsAll(beyond)
                && (backtracksAlready || !backtracks(tree));
    }

    /** Sets cannot hold these code points, so a class that is spelt anew would lose them unnoticed. */
    private static List<Integer> beyond(Tree tree) {
        return tree.root()
                .all()
                .flatMap(node -> node instanceof Node.Atom atom ? atom.beyond().stream() : Stream.<Integer>empty())
                .toList();
    }

    private static boolean backtracks(Tree tree) {
        Acceptor acceptor = tree.acceptor();
        return Probes.pumping(tree, PUMPED_COPIES)
                .anyMatch(text -> acceptor.verdict(text) == Acceptor.Verdict.GIVES_UP);
    }

    /** What is cheap to write but nobody means: stray anchors and brackets, stacked quantifiers, idle groups, empty classes and branches. */
    private static long oddities(Tree tree) {
        return tree.root()
                .all()
                .filter(node -> {
                    if (node instanceof Node.Repeat repeat) {
                        return repeat.body() instanceof Node.Repeat
                                || repeat.body() instanceof Node.Mark
                                || repeat.suffix().equals("+")
                                || (tree.mode() == Mode.MATCHES
                                        && repeat.suffix().equals("?"));
                    } else if (node instanceof Node.Group group) {
                        return group.body().start() == group.body().end()
                                || (tree.text(group).startsWith("(?:")
                                        && group.body().children().size() == 1
                                        && group.body()
                                                        .children()
                                                        .get(0)
                                                        .children()
                                                        .size()
                                                < 2
                                        && group.all().noneMatch(Node.Repeat.class::isInstance));
                    } else if (node instanceof Node.Choice) {
                        return node.children().size() > 1
                                && node.children().stream().anyMatch(branch -> branch.start() == branch.end());
                    } else if (node instanceof Node.Atom atom) {
                        return atom.set().isEmpty() || tree.text(atom).matches("[]}]");
                    }
                    // Where a match need not span the string, a mark at its very start or end has a purpose.
                    return node instanceof Node.Mark mark
                            && mark.kind() != Node.Kind.NOTHING
                            && (tree.mode() == Mode.MATCHES
                                    || (mark.start() > 0
                                            && mark.end() < tree.pattern().length()));
                })
                .count();
    }

    /** How each capture group opens, in order, which holds its name. */
    private static List<String> groupsOf(Tree tree) {
        return tree.root()
                .all()
                .flatMap(node -> node instanceof Node.Group group && !group.looks()
                        ? Stream.of(tree.pattern()
                                .substring(group.start(), group.body().start()))
                        : Stream.<String>empty())
                .filter(opening -> opening.equals("(") || opening.startsWith("(?<"))
                .toList();
    }
}
