package dev.surmise.regex.internal.syntax;

import dev.surmise.regex.Mode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names sets of characters briefly, with the author's own classes where those are shorter. */
public final class Labels {
    private static final int LONGEST = 48;

    /** Only those that mean the same outside their pattern, with its flags and quotations. */
    private final Map<String, CharSet> atoms = new LinkedHashMap<>();

    public Labels(Tree tree) {
        tree.root().all().forEach(node -> {
            String text = tree.text(node);
            if (node instanceof Node.Atom atom
                    && atom.set().size() > 1
                    && Acceptor.of(text + "+", Mode.MATCHES).isPresent()
                    && CharSet.matching(text).equals(atom.set())) {
                atoms.put(text, atom.set());
            }
        });
    }

    /** A pattern for one character of the set, or the start of one and an ellipsis. */
    public String of(CharSet set) {
        List<String> spellings = new ArrayList<>(Spelling.of(set, ""));
        atoms.forEach((text, own) -> {
            if (own.equals(set)) {
                spellings.add(text);
            } else if (!text.equals(".") && own.includes(set)) {
                Spelling.of(own.minus(set), "")
                        .forEach(rest -> spellings.add("[" + text + "&&[^" + members(rest) + "]]"));
            } else if (!text.equals(".") && set.includes(own)) {
                Spelling.of(set.minus(own), "")
                        .forEach(rest -> spellings.add("[" + members(text) + members(rest) + "]"));
            }
        });
        String label = spellings.stream()
                .sorted(Comparator.comparingInt(String::length))
                .filter(it -> it.length() > LONGEST || means(it, set))
                .findFirst()
                .orElseThrow();
        return label.equals(" ") ? "[ ]" : label.length() > LONGEST ? label.substring(0, LONGEST) + "\u2026" : label;
    }

    private static boolean means(String label, CharSet set) {
        return Acceptor.of(label, Mode.MATCHES).isPresent()
                && CharSet.matching(label).equals(set);
    }

    private static String members(String atom) {
        return atom.startsWith("[") && !atom.startsWith("[^") ? atom.substring(1, atom.length() - 1) : atom;
    }
}
