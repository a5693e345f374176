package dev.surmise.regex.internal.search;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The edits that undo the usual slips, and that make a pattern simpler. They need no string to guide them. With {@link
 * MemberMutations} they cover the fault classes of MutRex (Arcaini, Gargantini and Riccobene, 2017).
 */
final class Mutations {
    private static final int LONGEST_STRETCH = 6;

    private final Tree tree;
    private final List<Integer> counts;
    private final Consumer<Splice> edits;

    Mutations(Tree tree, List<Integer> counts, Consumer<Splice> edits) {
        this.tree = tree;
        this.counts = counts;
        this.edits = edits;
    }

    void simplifying() {
        tree.root().all().forEach(node -> {
            replace(node, "");
            if (node instanceof Node.Choice && node.children().size() > 1) {
                List<Node> branches = node.children();
                branches.forEach(branch -> edits.accept(
                        branch.start() == node.start()
                                ? new Splice(branch.start(), branch.end() + 1, "")
                                : new Splice(branch.start() - 1, branch.end(), "")));
            } else if (node instanceof Node.Group || node instanceof Node.Repeat) {
                node.all().skip(1).limit(12).forEach(inner -> {
                    replace(node, tree.text(inner));
                    if (inner instanceof Node.Atom atom) {
                        negations(atom).forEach(text -> replace(node, text));
                    }
                });
            }
        });
    }

    void slips() {
        edits.accept(new Splice(0, 0, "(?i)"));
        // As if copied from a Java literal.
        replace(tree.root(), tree.pattern().replace("\\\\", "\\"));
        if (tree.mode() != Mode.MATCHES) {
            for (String ends : List.of("^ ", " $", "^ $", "\\b ", " \\b", "\\b \\b")) {
                String whole = tree.root().children().size() > 1 ? "(?:" + tree.pattern() + ")" : tree.pattern();
                replace(tree.root(), ends.replace(" ", whole));
            }
        }
        tree.root().all().forEach(node -> {
            if (node instanceof Node.Atom atom) {
                respell(atom);
            } else if (node instanceof Node.Repeat repeat) {
                requantify(repeat);
            } else if (node instanceof Node.Sequence) {
                resequence(node.children());
                unquote(node.children());
            } else if (node instanceof Node.Mark && node.end() - node.start() == 1) {
                replace(node, Spelling.literal(tree.text(node)));
            } else if (node instanceof Node.Choice) {
                narrow(node.children());
            }
        });
    }

    /** The edits that accept the same strings, but move a match. */
    void ofExtent() {
        tree.root().all().forEach(node -> {
            if (node instanceof Node.Repeat repeat) {
                edits.accept(new Splice(
                        repeat.end() - repeat.suffix().length(),
                        repeat.end(),
                        repeat.suffix().isEmpty() ? "?" : ""));
            } else if (node instanceof Node.Choice) {
                node.children().stream()
                        .skip(1)
                        .forEach(branch -> edits.accept(new Splice(
                                node.start(),
                                branch.end(),
                                tree.text(branch) + "|" + tree.pattern().substring(node.start(), branch.start() - 1))));
            }
        });
    }

    /** A range outside brackets, and a quantifier that was escaped although it belongs to the parts before it. */
    private void unquote(List<Node> items) {
        for (int i = 1; i < items.size(); i++) {
            Node item = items.get(i);
            if (tree.text(item).equals("-") && i + 1 < items.size()) {
                int start = items.get(i - 1).start();
                edits.accept(new Splice(
                        start, item.end() + 1, "[" + tree.pattern().substring(start, item.end() + 1) + "]"));
            }
            for (int first = Math.max(0, i - LONGEST_STRETCH);
                    first < i - 1 && tree.text(item).matches("\\\\[*+?]");
                    first++) {
                int start = items.get(first).start();
                edits.accept(new Splice(
                        start,
                        item.end(),
                        "(?:" + tree.pattern().substring(start, item.start()) + ")"
                                + tree.text(item).substring(1)));
            }
        }
    }

    /** Brackets around two branches, which leave out how the first begins and how the second ends. */
    private void narrow(List<Node> branches) {
        for (int i = 1; i < branches.size(); i++) {
            List<Node> left = branches.get(i - 1).children();
            List<Node> right = branches.get(i).children();
            for (Node from : left.subList(Math.max(0, left.size() - LONGEST_STRETCH), left.size())) {
                right.stream()
                        .limit(branches.size() > 2 ? 0 : LONGEST_STRETCH)
                        .forEach(to -> edits.accept(new Splice(
                                from.start(),
                                to.end(),
                                "(?:" + tree.pattern().substring(from.start(), to.end()) + ")")));
            }
        }
    }

    /** Negation, the other case, and a character for a metacharacter or the other way round. */
    private void respell(Node.Atom atom) {
        String text = tree.text(atom);
        negations(atom).forEach(negated -> replace(atom, negated));
        replace(atom, text.toUpperCase(Locale.ROOT));
        replace(atom, text.toLowerCase(Locale.ROOT));
        replace(atom, text.startsWith("\\") ? text.substring(1) : "\\" + text);
        if (text.startsWith("[")) {
            MemberMutations.of(text).forEach(other -> replace(atom, other));
            if (text.matches("\\[\\w+]")) {
                replace(atom, text.substring(1, text.length() - 1));
            }
            Spelling.of(
                            atom.set()
                                    .plus(CharSet.of(atom.set()
                                            .chars()
                                            .limit(128)
                                            .flatMap(c ->
                                                    IntStream.of(Character.toUpperCase(c), Character.toLowerCase(c))))),
                            text)
                    .forEach(both -> replace(atom, both));
        }
    }

    private Stream<String> negations(Node.Atom atom) {
        return Spelling.of(atom.set().complement(), tree.text(atom)).stream();
    }

    private void requantify(Node.Repeat repeat) {
        int unbounded = Node.Repeat.UNBOUNDED;
        int[] mins = IntStream.concat(
                        IntStream.of(0, 1, repeat.min() - 1, repeat.min(), repeat.min() + 1),
                        counts.stream().mapToInt(it -> it))
                .filter(it -> it >= 0)
                .distinct()
                .toArray();
        int[] maxes = IntStream.concat(
                        IntStream.of(mins),
                        repeat.max() == unbounded
                                ? IntStream.of(unbounded)
                                : IntStream.of(repeat.max() - 1, repeat.max(), repeat.max() + 1, unbounded))
                .distinct()
                .toArray();
        for (int min : mins) {
            IntStream.of(maxes)
                    .filter(max -> max >= Math.max(1, min))
                    .mapToObj(max -> Spelling.quantifier(min, max))
                    .forEach(text -> edits.accept(new Splice(
                            repeat.body().end(), repeat.end(), text + (text.isEmpty() ? "" : repeat.suffix()))));
        }
        edits.accept(new Splice(
                repeat.body().end(),
                repeat.end(),
                Spelling.literal(tree.pattern().substring(repeat.body().end(), repeat.end()))));
    }

    private void resequence(List<Node> items) {
        for (int i = 0; i < items.size(); i++) {
            Node item = items.get(i);
            if (item instanceof Node.Atom || item instanceof Node.Group) {
                Stream.of("?", "*", "+", "{1,2}")
                        .forEach(sign -> edits.accept(new Splice(item.end(), item.end(), sign)));
            }
            for (Node other : items.subList(i + 1, Math.min(items.size(), i + 9))) {
                String between = tree.pattern().substring(item.end(), other.start());
                if (between.isEmpty() && (item instanceof Node.Atom) != (other instanceof Node.Atom)) {
                    // A separator and a value may come again.
                    edits.accept(
                            new Splice(item.start(), other.end(), "(?:" + tree.text(item) + tree.text(other) + ")+"));
                }
                if (item instanceof Node.Atom && other instanceof Node.Atom) {
                    edits.accept(new Splice(
                            item.start(), other.end(), "(?i:" + tree.text(item) + between + tree.text(other) + ")"));
                } else {
                    edits.accept(new Splice(item.start(), other.end(), tree.text(other) + between + tree.text(item)));
                }
            }
        }
    }

    private void replace(Node node, String text) {
        edits.accept(Splice.of(node, text));
    }
}
