package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.List;
import java.util.stream.Stream;

/** The {@link Textbook} on a binary tree: heap order, threads, and the balance of AVL and red-black trees. */
final class TreeLore {
    private final Findings findings;
    private final Structure tree;

    TreeLore(Findings findings, Structure tree) {
        this.findings = findings;
        this.tree = tree;
    }

    void addHeapOrder(String payload) {
        Term top = Term.ELEMENT.get(payload);
        findings.addFirst(findings.comparators()
                .flatMap(order -> Stream.of(
                        tree.forChildren(child -> Term.of(Op.IN_ORDER, top, child.get(payload), order)),
                        tree.forChildren(child -> Term.of(Op.IN_ORDER, child.get(payload), top, order)))));
    }

    /** A link that leads to no child leads to the neighbour. */
    void addThreads() {
        for (int side = 0; side < tree.links().size(); side++) {
            List<String> words = List.of(tree.links().get(side).split(" ", -1));
            if (words.size() > 1) {
                Term flag = Term.ELEMENT.get(words.get(2));
                Term neighbour = Term.of(side == 0 ? Op.PREVIOUS : Op.NEXT, Term.ALL, Term.INDEX);
                findings.addIfTrue(tree.forNodes(Term.of(
                        Op.IMPLIES,
                        words.get(1).equals("if") ? flag.opposite() : flag,
                        Term.of(Op.EQUAL, Term.ELEMENT.get(words.get(0)), neighbour))));
            }
        }
    }

    void addBalance() {
        findings.addIfTrue(tree.forNodes(
                Term.of(Op.AT_MOST, Term.of(Op.ABS, Term.join(Op.MINUS, heights(""))), Term.ONE)));
        Table nodes = findings.objects().over(tree.nodes());
        for (Term field : Vocabulary.fields(nodes, Term.ELEMENT)) {
            if (nodes.varies(field) && nodes.has(field, Datum.Kind.BOOLEAN)) {
                addColours(field, "true", field);
                addColours(field, "false", field.opposite());
            } else if (nodes.varies(field)) {
                Vocabulary.enumTests(nodes, field).forEach(test -> addColours(field, test.name(), test));
            }
        }
    }

    /** As in a red-black tree, if one value of a field stands for black. */
    private void addColours(Term field, String black, Term isBlack) {
        if (findings.addIfTrue(tree.forNodes(Term.join(Op.EQUAL, heights("; " + field.name() + " == " + black))))) {
            findings.addIfTrue(
                    tree.forChildren(child -> Term.of(Op.OR, isBlack, isBlack.replace(Term.ELEMENT, child))));
            findings.addIfTrue(Term.of(
                    Op.IMPLIES,
                    Term.of(Op.UNEQUAL, tree.start(), Term.NULL),
                    isBlack.replace(Term.ELEMENT, tree.start())));
        }
    }

    private List<Term> heights(String condition) {
        return tree.children()
                .map(child -> Term.of(Op.HEIGHT, tree.spelling() + condition, child))
                .toList();
    }
}
