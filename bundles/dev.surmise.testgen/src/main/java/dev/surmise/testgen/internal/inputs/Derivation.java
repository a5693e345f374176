package dev.surmise.testgen.internal.inputs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A derivation tree. It never changes, so a mutant shares all but one path with its parent. */
final class Derivation {
    private static final Derivation[] NONE = {};

    final Production production;
    /** How many nodes it has. */
    final int size;

    final int depth;
    final int length;
    private final String text;
    private final Derivation[] children;

    /** Where the text of a rule lies in the text so far. */
    private record Capture(Production rule, int start, int end) {}

    Derivation(Production production, String text) {
        this(production, text, NONE);
    }

    Derivation(Production production, Derivation... children) {
        this(production, "", children);
    }

    private Derivation(Production production, String text, Derivation[] children) {
        this.production = production;
        this.text = text;
        this.children = children;
        int nodes = 1;
        int deepest = 0;
        int characters = text.length();
        for (Derivation child : children) {
            nodes += child.size;
            deepest = Math.max(deepest, child.depth);
            characters += child.length;
        }
        size = nodes;
        depth = deepest + 1;
        length = characters;
    }

    List<Derivation> children() {
        return Arrays.asList(children);
    }

    /** All nodes, parents first. A node's place in this list is its index. */
    List<Derivation> nodes() {
        List<Derivation> nodes = new ArrayList<>(size);
        collect(nodes);
        return nodes;
    }

    private void collect(List<Derivation> nodes) {
        nodes.add(this);
        for (Derivation child : children) {
            child.collect(nodes);
        }
    }

    /** The tree with another subtree at an index. */
    Derivation with(int index, Derivation other) {
        if (index == 0) {
            return other;
        }
        int child = 0;
        int rest = index - 1;
        while (rest >= children[child].size) {
            rest -= children[child++].size;
        }
        Derivation[] changed = children.clone();
        changed[child] = children[child].with(rest, other);
        return new Derivation(production, changed);
    }

    String text() {
        StringBuilder all = new StringBuilder(length);
        write(all, new ArrayList<>());
        return all.toString();
    }

    private void write(StringBuilder all, List<Capture> captures) {
        int start = all.length();
        int outer = captures.size();
        if (children.length == 0) {
            all.append(production instanceof Production.Echo echo ? captured(echo, all, captures) : text);
        }
        for (Derivation child : children) {
            child.write(all, captures);
        }
        if (production instanceof Production.Rule rule) {
            // An echo does not see into other rules, or an end tag would repeat the name of the last child.
            while (captures.size() > outer) {
                captures.remove(captures.size() - 1);
            }
            if (rule.echoed) {
                captures.add(new Capture(rule, start, all.length()));
            }
        }
    }

    private static String captured(Production.Echo echo, StringBuilder all, List<Capture> captures) {
        for (int i = captures.size() - 1; i >= 0; i--) {
            Capture capture = captures.get(i);
            if (capture.rule().equals(echo.rule)) {
                return all.substring(capture.start(), capture.end());
            }
        }
        return "";
    }
}
