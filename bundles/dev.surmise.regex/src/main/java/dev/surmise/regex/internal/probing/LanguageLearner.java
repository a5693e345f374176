package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Learns the oracle's language as an automaton, by Kearns and Vazirani's discrimination tree with Rivest and Schapire's
 * analysis of counterexamples. Its letters are sets of characters, which it splits when the oracle tells two apart.
 */
public final class LanguageLearner {
    /** A larger automaton has no pattern that anybody would read. */
    private static final int MOST_STATES = 120;

    private static final int MOST_LETTERS = 60;

    private final Answers answers;
    private final SplittableRandom random;
    private final List<CharSet> letters;
    private final List<String> access = new ArrayList<>();
    private final Set<String> suffixes = new LinkedHashSet<>(List.of(""));
    private final List<Branch> leaves = new ArrayList<>();
    private final Map<String, Branch> sifted = new HashMap<>();
    private final Branch root = new Branch();

    /** A suffix that tells states apart, or else a leaf with its state, if it has one yet. */
    private static final class Branch {
        private @Nullable String suffix;
        private final Map<Boolean, Branch> children = new HashMap<>();
        private int state = -1;
    }

    /** The first letters are the sets that the pattern tells apart. */
    public LanguageLearner(Tree near, Answers answers, SplittableRandom random) {
        letters = new ArrayList<>(Tree.letters(List.of(near)));
        this.answers = answers;
        this.random = random;
        root.suffix = "";
    }

    /** An automaton that fits all answers and many fresh tests; empty if it grows too large. */
    public Optional<Dfa> learn() throws OracleFailure {
        List<String> known = answers.all().keySet().stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        Dfa dfa = hypothesis();
        boolean thorough = false;
        for (boolean changed = true; changed || !thorough; ) {
            thorough = !changed;
            changed = false;
            List<String> tests = new ArrayList<>(known);
            tests.addAll(new DfaTests(dfa, access, suffixes, random).all(thorough));
            for (String text : tests) {

                while (dfa.accepts(text) != accepts(text)) {
                    if (access.size() > MOST_STATES
                            || letters.size() > MOST_LETTERS
                            || answers.isSpent()
                            || !refine(dfa, text)) {
                        return Optional.empty();
                    }
                    dfa = hypothesis();
                    changed = true;
                }
            }
        }
        return answers.isSpent() || dfa.accepting().isEmpty() ? Optional.empty() : Optional.of(dfa);
    }

    private boolean accepts(String text) throws OracleFailure {
        return answers.ask(text).orElse(false);
    }

    private Dfa hypothesis() throws OracleFailure {
        sift("");
        List<String> examples = letters.stream().map(CharSet::example).toList();
        List<List<Integer>> next = new ArrayList<>();
        BitSet accepting = new BitSet();
        for (int state = 0; state < access.size(); state++) {
            List<Integer> targets = new ArrayList<>();
            for (String letter : examples) {
                targets.add(sift(access.get(state) + letter));
            }
            next.add(targets);
            accepting.set(state, accepts(access.get(state)));
        }
        return new Dfa(List.copyOf(letters), next, accepting);
    }

    private int sift(String text) throws OracleFailure {
        Branch branch = sifted.getOrDefault(text, root);
        while (branch.suffix != null) {
            branch = branch.children.computeIfAbsent(accepts(text + branch.suffix), answer -> new Branch());
        }
        sifted.put(text, branch);
        if (branch.state < 0) {
            branch.state = access.size();
            access.add(text);
            leaves.add(branch);
        }
        return branch.state;
    }

    /** Finds the character at which the hypothesis goes astray, and splits its letter or its state. */
    private boolean refine(Dfa dfa, String text) throws OracleFailure {
        boolean right = accepts(text);
        int low = 0;
        int high = text.length();
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (accepts(access.get(dfa.run(0, text.substring(0, middle))) + text.substring(middle)) == right) {
                low = middle;
            } else {
                high = middle;
            }
        }
        String before = access.get(dfa.run(0, text.substring(0, low)));
        String suffix = text.substring(high);
        int letter = dfa.letterOf(text.charAt(low));
        String example = letters.get(letter).example();
        if (accepts(before + example + suffix) != right) {
            return splitLetter(letter, before, text.charAt(low), suffix);
        }
        int state = dfa.run(0, text.substring(0, high));
        Branch old = new Branch();
        old.state = state;
        suffixes.add(suffix);
        leaves.get(state).suffix = suffix;
        leaves.get(state).children.put(!right, old);
        leaves.set(state, old);
        return true;
    }

    private boolean splitLetter(int letter, String before, char odd, String after) throws OracleFailure {
        CharSet set = letters.get(letter);
        boolean answer = accepts(before + odd + after);
        IntStream.Builder alike = IntStream.builder().add(odd);
        int others = 0;
        for (int c : Probes.WIDE.chars().filter(set::contains).toArray()) {
            if (accepts(before + (char) c + after) == answer) {
                alike.add(c);
                others += c > 0x7F ? 1 : 0;
            }
        }
        // The characters that were not asked go with most of those beyond ASCII that were.
        CharSet part = CharSet.of(alike.build());
        CharSet unasked = set.minus(CharSet.of(Probes.WIDE.chars()));
        part = 2L * others
                        > Probes.WIDE
                                .chars()
                                .filter(c -> c > 0x7F && set.contains(c))
                                .count()
                ? part.plus(unasked)
                : part;
        letters.set(letter, set.minus(part));
        letters.add(part);
        return set.contains(odd);
    }
}
