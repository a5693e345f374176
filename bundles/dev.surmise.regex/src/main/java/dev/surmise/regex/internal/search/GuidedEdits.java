package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The edits that make a pattern judge one string otherwise, found by blaming its parts. */
final class GuidedEdits {
    private static final int LONGEST_STRETCH = 8;

    private final Tree tree;
    private final Reach reach;
    private final ClassEdits classes;
    private final Consumer<Splice> edits;

    GuidedEdits(Tree tree, String text, ClassEdits classes, Consumer<Splice> edits) {
        this.tree = tree;
        this.reach = new Reach(tree, text);
        this.classes = classes;
        this.edits = edits;
    }

    void accepting() {
        tree.root().all().forEach(node -> {
            if (node instanceof Node.Atom atom) {
                classes.toggling(
                                atom,
                                reach.charactersAt(atom).filter(c -> !atom.set().contains(c)))
                        .forEach(text -> replace(atom, text));
            }
            reach.inPlaceOf(node, node).forEach(text -> cover(node, text));
            if (node instanceof Node.Sequence) {
                List<Node> items = node.children();
                for (int i = 0; i < items.size(); i++) {
                    insert(items.get(i), true);
                    skip(items, i);
                    reword(items, i);
                }
                items.stream().skip(Math.max(0, items.size() - 1)).forEach(last -> insert(last, false));
            }
        });
    }

    void rejecting() {
        tree.root().all().filter(reach::uses).forEach(node -> {
            if (node instanceof Node.Atom atom) {
                classes.toggling(atom, reach.charactersAt(atom).filter(atom.set()::contains))
                        .forEach(text -> replace(atom, text));
            } else if (node instanceof Node.Repeat repeat
                    && repeat.body() instanceof Node.Atom atom
                    && repeat.max() > 1) {
                peel(repeat, atom);
            }
            if (node instanceof Node.Repeat || node instanceof Node.Group || node.equals(tree.root())) {
                reach.inPlaceOf(node, node).stream()
                        .filter(text -> !text.isEmpty())
                        .forEach(text -> edits.accept(new Splice(
                                node.start(),
                                node.start(),
                                "(?!" + Spelling.literal(text) + (node.equals(tree.root()) ? "$)" : ")"))));
            }
        });
    }

    /** Lets a part take a text too, or instead. */
    private void cover(Node node, String text) {
        if (node instanceof Node.Repeat repeat && repeat.body() instanceof Node.Atom atom) {
            String suffix =
                    Spelling.quantifier(Math.min(repeat.min(), text.length()), Math.max(repeat.max(), text.length()));
            replace(node, tree.text(atom) + suffix + (suffix.isEmpty() ? "" : repeat.suffix()));
            CharSet lacking = CharSet.of(text.chars()).minus(atom.set());
            if (!lacking.isEmpty()) {
                Stream.concat(Spelling.of(atom.set().plus(lacking), tree.text(atom)).stream(), Stream.of("\\w", "."))
                        .forEach(wider -> {
                            replace(atom, wider);
                            replace(node, tree.text(atom) + wider + allButOne(repeat));
                        });
            }
        }
        for (String shape : shapes(text)) {
            replace(node, shape);
            if (node instanceof Node.Choice) {
                replace(node, tree.text(node) + "|" + shape);
            } else if (!(node instanceof Node.Sequence)) {
                replace(node, "(?:" + tree.text(node) + "|" + shape + ")");
            }
        }
    }

    private void insert(Node node, boolean before) {
        int at = before ? node.start() : node.end();
        for (String text : reach.beside(node, before)) {
            Stream<String> shapes = shapes(text).stream();
            if (text.length() == 2) {
                // A separator and a value, where the value is spelt as one of its neighbours is.
                shapes = Stream.concat(
                        shapes,
                        tree.root()
                                .all()
                                .filter(it -> it instanceof Node.Repeat repeat && repeat.body() instanceof Node.Atom)
                                .map(tree::text)
                                .distinct()
                                .flatMap(value -> Stream.of(
                                        Spelling.literal(text.substring(0, 1)) + value,
                                        value + Spelling.literal(text.substring(1)))));
            }
            shapes.filter(shape -> !shape.isEmpty()).forEach(shape -> {
                String unit = Tree.of(shape, tree.mode())
                                .root()
                                .all()
                                .skip(2)
                                .allMatch(it -> it instanceof Node.Atom && it.end() - it.start() == shape.length())
                        ? shape
                        : "(?:" + shape + ")";
                Stream.of(shape, unit + "?", unit + "*").forEach(added -> edits.accept(new Splice(at, at, added)));
            });
        }
    }

    /** Gives the word that begins at a part an alternative. */
    private void reword(List<Node> items, int first) {
        int last = first - 1;
        while (last + 1 < items.size() && isLetter(items.get(last + 1))) {
            last++;
        }
        if (last > first && (first == 0 || !isLetter(items.get(first - 1)))) {
            int start = items.get(first).start();
            int end = items.get(last).end();
            String word = tree.pattern().substring(start, end);
            reach.inPlaceOf(items.get(first), items.get(last)).stream()
                    .filter(text -> !text.isEmpty())
                    .flatMap(text -> Stream.of(
                            Spelling.literal(text),
                            "(?:" + word + "|" + Spelling.literal(text) + ")",
                            Spelling.shapeOf(text),
                            "\\w+"))
                    .forEach(text -> edits.accept(new Splice(start, end, text)));
        }
    }

    private boolean isLetter(Node node) {
        return node.end() - node.start() == 1
                && Character.isLetter(tree.pattern().charAt(node.start()));
    }

    private void skip(List<Node> items, int first) {
        for (int last = first + 1; last < Math.min(items.size(), first + LONGEST_STRETCH); last++) {
            Splice stretch =
                    new Splice(items.get(first).start(), items.get(last).end(), "");
            if (reach.inPlaceOf(items.get(first), items.get(last)).contains("")) {
                edits.accept(stretch);
                edits.accept(new Splice(
                        stretch.start(),
                        stretch.end(),
                        "(?:" + tree.pattern().substring(stretch.start(), stretch.end()) + ")?"));
            }
        }
    }

    /** Gives the first or the last of a repeat's characters a narrower class. */
    private void peel(Node.Repeat repeat, Node.Atom atom) {
        String rest = tree.text(atom) + allButOne(repeat);

        reach.charactersAt(atom)
                .filter(atom.set()::contains)
                .distinct()
                .limit(3)
                .boxed()
                .flatMap(c -> Stream.of(
                                CharSet.of(c),
                                CharSet.matching("\\d"),
                                CharSet.matching("[^a-zA-Z]"),
                                CharSet.matching("\\W"))
                        .filter(gone -> gone.contains(c)))
                .flatMap(gone -> Spelling.of(atom.set().minus(gone), tree.text(atom)).stream())
                .forEach(narrow -> {
                    replace(repeat, narrow + rest);
                    replace(repeat, rest + narrow);
                });
    }

    private static String allButOne(Node.Repeat repeat) {
        return Spelling.quantifier(
                Math.max(0, repeat.min() - 1),
                repeat.max() == Node.Repeat.UNBOUNDED ? repeat.max() : Math.max(0, repeat.max() - 1));
    }

    /** A text as it is, and what it may be an instance of. */
    private static List<String> shapes(String text) {
        Stream<String> classes = text.length() == 1
                ? Stream.of("\\s", "\\w", ".", "[a-zA-Z]", "[+-]")
                        .filter(it -> CharSet.matching(it).contains(text.charAt(0)))
                : Stream.of();
        return Stream.concat(
                        Stream.of(
                                Spelling.literal(text),
                                Spelling.shapeOf(text, length -> Spelling.quantifier(length, length)),
                                Spelling.shapeOf(text)),
                        classes)
                .distinct()
                .toList();
    }

    private void replace(Node node, String text) {
        edits.accept(Splice.of(node, text));
    }
}
