package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.Regex;
import dev.surmise.regex.internal.probing.Probes;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.TextDifference;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Scores patterns on the training strings, and says which could be a repair at all. */
final class Fitness {
    /** Taking text out is a smaller change than writing as much. */
    private static final double DELETION = 0.2;

    /** What it costs to move every match. The oracle cannot see where a match lies, but the user's code does. */
    private static final double MOVED_MATCHES = 30;

    private static final int MOST_EXTENTS = 100;
    private static final int PUMPED_COPIES = 40;

    private final Regex start;
    private final String original;
    private final Acceptor acceptsStart;
    private final List<String> groups;
    private final List<Integer> beyond;
    private final long oddities;
    private final boolean backtracksAlready;
    private final Map<String, Boolean> training = new LinkedHashMap<>();
    private final Map<String, List<Integer>> extents = new LinkedHashMap<>();
    private final List<String> order = new ArrayList<>();

    Fitness(Regex start, String original) {
        this.start = start;
        this.original = original;
        acceptsStart = Acceptor.ofValid(start.pattern(), start.mode());
        Tree tree = Tree.of(start.pattern(), start.mode());
        groups = groupsOf(tree);
        beyond = beyond(tree);
        oddities = oddities(tree);
        backtracksAlready = backtracks(tree);
    }

    String original() {
        return original;
    }

    Map<String, Boolean> training() {
        return Collections.unmodifiableMap(training);
    }

    /** A string on which the start itself gives up is left out, so giving up can count against all others. */
    void train(String text, boolean right) {
        if (!training.containsKey(text) && acceptsStart.verdict(text) != Acceptor.Verdict.GIVES_UP) {
            training.put(text, right);
            order.add(text);
            if (right
                    && start.mode() != Mode.MATCHES
                    && !original.isEmpty()
                    && extents.size() < MOST_EXTENTS
                    && !acceptsStart.extent(text).isEmpty()) {
                keepMatch(text);
            }
        }
    }

    /** From now on, it costs to treat a string otherwise than the start does. */
    void keepMatch(String text) {
        extents.put(text, acceptsStart.extent(text));
    }

    Tree tree(String pattern) {
        return Tree.of(pattern, start.mode());
    }

    Stream<String> misjudged(String pattern, Map<String, Boolean> known) {
        Acceptor acceptor = Acceptor.ofValid(pattern, start.mode());
        return known.entrySet().stream()
                .filter(it -> acceptor.misjudges(it.getKey(), it.getValue()))
                .map(Map.Entry::getKey);
    }

    Member score(String pattern) {
        Acceptor acceptor = Acceptor.ofValid(pattern, start.mode());
        return new Member(
                pattern,
                (int) order.stream().filter(text -> errs(acceptor, text)).count(),
                change(pattern) + movement(acceptor));
    }

    /** Empty if the pattern does not compile, mends none of the targets, or costs as much as the bound. */
    Optional<Member> scoreWithin(String pattern, List<String> targets, double perError, double bound) {
        return Acceptor.of(pattern, start.mode())
                .filter(acceptor -> pattern.length() <= Regex.MAX_LENGTH && acceptor.groups() == groups.size())
                .filter(acceptor -> targets.isEmpty() || !targets.stream().allMatch(text -> errs(acceptor, text)))
                .map(acceptor -> {
                    double change = change(pattern);
                    int errors = 0;
                    for (int i = order.size() - 1; i >= 0 && change + errors * perError < bound; i--) {
                        errors += errs(acceptor, order.get(i)) ? 1 : 0;
                    }
                    return new Member(
                            pattern, errors, change + (change + errors * perError < bound ? movement(acceptor) : 0));
                })
                .filter(member -> member.cost(perError) < bound);
    }

    double change(String pattern) {
        int common = TextDifference.common(original, pattern);
        return pattern.length() - common + DELETION * (original.length() - common);
    }

    /** A repair keeps the capture groups, and brings neither oddities nor catastrophic backtracking. */
    boolean isAdmissible(Member member) {
        Tree tree = tree(member.pattern());
        return groupsOf(tree).equals(groups)
                && beyond(tree).containsAll(beyond)
                && oddities(tree) <= oddities
                && (backtracksAlready || !backtracks(tree));
    }

    private double movement(Acceptor acceptor) {
        long moved = extents.entrySet().stream()
                .filter(it -> !acceptor.extent(it.getKey()).equals(it.getValue()))
                .count();
        return moved == 0 ? 0 : MOVED_MATCHES * moved / extents.size();
    }

    private boolean errs(Acceptor acceptor, String text) {
        return acceptor.verdict(text)
                != (Boolean.TRUE.equals(training.get(text)) ? Acceptor.Verdict.ACCEPTS : Acceptor.Verdict.REJECTS);
    }

    /** Sets cannot hold these code points, so a class that is spelt anew would lose them unnoticed. */
    private static List<Integer> beyond(Tree tree) {
        return tree.root()
                .all()
                .flatMap(node -> node instanceof Node.Atom atom ? atom.beyond().stream() : Stream.<Integer>empty())
                .toList();
    }

    private static boolean backtracks(Tree tree) {
        Acceptor acceptor = Acceptor.ofValid(tree.pattern(), tree.mode());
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
                                || repeat.suffix().equals("+");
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
                    return node instanceof Node.Mark mark && mark.kind() != Node.Kind.NOTHING;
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
