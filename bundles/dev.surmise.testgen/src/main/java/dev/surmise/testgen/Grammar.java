package dev.surmise.testgen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A context-free grammar that inputs are drawn from. Its first rule is the start. */
public record Grammar(String name, List<Rule> rules) {
    /** The most terms that the smallest text of a rule may take. */
    public static final int LARGEST = 1000;

    /** The size of what has no finite derivation. */
    public static final long ENDLESS = Long.MAX_VALUE;

    public Grammar {
        rules = List.copyOf(rules);
    }

    /** A name, and what it stands for. */
    public record Rule(String name, Term body) {}

    public static Grammar of(String name, Rule... rules) {
        return new Grammar(name, List.of(rules));
    }

    /** How many terms the smallest derivation of each rule has. Any number past {@link #LARGEST} counts as the next. */
    public Map<String, Long> sizes() {
        Map<String, Long> sizes = new HashMap<>();
        rules.forEach(rule -> sizes.put(rule.name(), ENDLESS));
        for (boolean shrinking = true; shrinking; ) {
            shrinking = false;
            // Rules mostly use those below them.
            for (int i = rules.size() - 1; i >= 0; i--) {
                long size = rules.get(i).body().size(sizes);
                if (size < sizes.getOrDefault(rules.get(i).name(), ENDLESS)) {
                    sizes.put(rules.get(i).name(), size);
                    shrinking = true;
                }
            }
        }
        return sizes;
    }
}
