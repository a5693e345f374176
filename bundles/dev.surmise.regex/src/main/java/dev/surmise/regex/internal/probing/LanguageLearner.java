package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.automata.Rewrite;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Learns the oracle's language as an automaton. States are strings known to differ, as in L# (Vaandrager et al., 2022),
 * and counterexamples are analysed after Rivest and Schapire. Two things save queries: a move leads nowhere until some
 * right string is seen to take it, and it is compared with a state only on the endings that have mattered to either.
 */
public final class LanguageLearner {
    /** A larger automaton has no pattern that anybody would read. */
    private static final int MOST_STATES = 120;

    private static final int MOST_LETTERS = 60;
    private static final int NOWHERE = -1;
    private static final int SAMPLES = 50;

    /** What is left for mending the last hypothesis and for editing the regex to fit it. */
    private static final int RESERVE = 60;

    private final Answers answers;
    private final long seed;
    private final Letters letters;
    private final List<String> samples;
    private final List<String> hints;
    private final List<Prefix> states = new ArrayList<>();
    private final Map<String, Prefix> prefixes = new HashMap<>();

    /** A state's string, or one letter more. */
    private static final class Prefix {
        private final String text;
        private final List<String> endings = new ArrayList<>();
        private int state = NOWHERE;
        private int comparedOn;

        Prefix(String text) {
            this.text = text;
        }

        void note(String ending) {
            if (!endings.contains(ending)) {
                endings.add(ending);
            }
        }
    }

    private static final class TooMuch extends Exception {
        private static final long serialVersionUID = 1L;
    }

    /** The first letters are the sets that the pattern tells apart. The oracle must be known to accept something. */
    public LanguageLearner(Tree near, List<String> hints, Answers answers, long seed) {
        this.hints = answers.isScarce() ? List.of() : Hints.strings(hints, seed);
        letters = new Letters(Tree.letters(List.of(near)));
        Sampler sampler = new Sampler(Sampler.Style.RANDOM, new SplittableRandom(seed), "0");
        samples = Stream.generate(() -> sampler.sample(near.root()))
                .limit(SAMPLES)
                .toList();

        this.answers = answers;
        this.seed = seed;
    }

    /** An automaton that fits many tests, or as many as may be asked; empty if it grows too large. */
    public Optional<Dfa> learn() throws OracleFailure {
        Prefix start = prefix("");
        start.note(answers.all().entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .min(Comparator.comparingInt(String::length))
                .orElseThrow());
        promote(start);
        try {
            Dfa dfa = fitted(hypothesis(), hints);
            for (int level = 0; level < DfaTests.LEVELS; ) {
                Dfa tested = dfa;
                dfa = fitted(dfa, known());
                dfa = fitted(
                        dfa,
                        new DfaTests(dfa, access(), endings(), samples, new SplittableRandom(seed + level)).at(level));
                level = dfa.equals(tested) ? level + 1 : 0;
                // More tests only make an automaton larger, and the last levels take most of the queries.
                if (level == DfaTests.LEVELS / 2
                        && dfa.size() > MOST_STATES / 3
                        && !Rewrite.mayBeReadable(tidied(dfa), answers::check)) {
                    throw new TooMuch();
                }
            }
            dfa = fitted(dfa, known());
            return Optional.of(tidied(dfa));
        } catch (TooMuch tooMuch) {

            return Optional.empty();
        }
    }

    private static Dfa tidied(Dfa dfa) {
        return dfa.withLetters(Letters.withCategories(dfa.letters()));
    }

    private Dfa fitted(Dfa first, List<String> tests) throws OracleFailure, TooMuch {
        Dfa dfa = first;
        for (String text : tests.stream().filter(letters::canTell).toList()) {
            // With few queries, the tests of a refuted hypothesis are not worth theirs.
            boolean worthwhile = !answers.isScarce() || (answers.left() > RESERVE && dfa.equals(first));
            while ((worthwhile || answers.all().containsKey(text)) && dfa.accepts(text) != accepts(text)) {
                refine(dfa, text);
                dfa = hypothesis();
            }
        }
        return dfa;
    }

    private List<String> known() {
        return answers.all().keySet().stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
    }

    private List<String> access() {
        return states.stream().map(state -> state.text).toList();
    }

    private List<String> endings() {
        return Stream.concat(Stream.of(""), states.stream().flatMap(state -> state.endings.stream()))
                .distinct()
                .toList();
    }

    private boolean accepts(String text) throws OracleFailure, TooMuch {
        return answers.ask(text).orElseThrow(TooMuch::new);
    }

    private Prefix prefix(String text) {
        return prefixes.computeIfAbsent(text, Prefix::new);
    }

    private void promote(Prefix prefix) {
        prefix.state = states.size();
        states.add(prefix);
    }

    /** Its last state is the one that leads nowhere. */
    private Dfa hypothesis() throws OracleFailure, TooMuch {
        answers.check();
        List<List<Integer>> next = new ArrayList<>();
        BitSet accepting = new BitSet();
        for (int state = 0; state < states.size(); state++) {
            if (states.size() > MOST_STATES || letters.examples().size() > MOST_LETTERS) {
                throw new TooMuch();
            }
            List<Integer> targets = new ArrayList<>();
            for (String letter : letters.examples()) {
                targets.add(target(states.get(state), letter));
            }
            next.add(targets);
            accepting.set(state, accepts(states.get(state).text));
        }
        next.add(new ArrayList<>(Collections.nCopies(letters.examples().size(), NOWHERE)));
        next.forEach(targets -> targets.replaceAll(target -> target == NOWHERE ? states.size() : target));
        return new Dfa(letters.sets(), next, accepting);
    }

    private int target(Prefix from, String letter) throws OracleFailure, TooMuch {
        boolean fresh = !prefixes.containsKey(from.text + letter);
        Prefix move = prefix(from.text + letter);
        String ending = from.endings.get(0);
        // The letter in place of the next one, or before it.
        for (String guess :
                fresh ? List.of(ending.substring(Math.min(1, ending.length())), ending) : List.<String>of()) {
            if (move.endings.isEmpty() && accepts(move.text + guess)) {
                move.note(guess);
            }
        }
        if (!move.endings.isEmpty() && !isSettled(move)) {
            identify(move);
        }
        return move.state;
    }

    private boolean isSettled(Prefix move) {
        return move.state != NOWHERE
                && (states.get(move.state).equals(move)
                        || move.comparedOn
                                == move.endings.size()
                                        + states.get(move.state).endings.size());
    }

    /** Takes the first state that agrees with the move, the likeliest first, or else makes it a state of its own. */
    private void identify(Prefix move) throws OracleFailure, TooMuch {
        List<Prefix> candidates = states.stream()
                .filter(state -> shared(move, state).allMatch(ending -> mayAgree(move, state, ending)))
                .sorted(Comparator.comparing(state -> state.state != move.state
                        && !Boolean.TRUE.equals(answers.all().get(state.text + move.endings.get(0)))))
                .toList();
        for (Prefix state : candidates) {
            if (agree(move, state)) {
                move.state = state.state;
                move.comparedOn = move.endings.size() + state.endings.size();
                return;
            }
        }
        if (move.state != NOWHERE) {
            // The other moves into the state that it was taken for may lead here instead.
            Prefix mistaken = states.get(move.state);
            move.endings.forEach(mistaken::note);
        }
        promote(move);
    }

    private boolean mayAgree(Prefix move, Prefix state, String ending) {
        Boolean one = answers.all().get(move.text + ending);
        Boolean other = answers.all().get(state.text + ending);
        return one == null || other == null || one.equals(other);
    }

    private boolean agree(Prefix move, Prefix state) throws OracleFailure, TooMuch {
        for (String ending : shared(move, state).toList()) {
            if (accepts(move.text + ending) != accepts(state.text + ending)) {
                return false;
            }
        }
        return true;
    }

    private static Stream<String> shared(Prefix move, Prefix state) {
        return Stream.concat(move.endings.stream(), state.endings.stream());
    }

    /** Finds the character at which the hypothesis goes astray, and splits its letter or doubts its move. */
    private void refine(Dfa dfa, String text) throws OracleFailure, TooMuch {
        boolean right = accepts(text);
        int low = 0;
        int high = text.length();
        while (high - low > 1) {
            int middle = (low + high) / 2;
            int state = dfa.run(0, text.substring(0, middle));
            if ((state < states.size() && accepts(states.get(state).text + text.substring(middle))) == right) {
                low = middle;
            } else {
                high = middle;
            }
        }
        String before = states.get(dfa.run(0, text.substring(0, low))).text;
        String ending = text.substring(high);
        char odd = text.charAt(low);
        int letter = dfa.letterOf(odd);
        String example = letters.examples().get(letter);
        if (accepts(before + example + ending) == right) {
            prefix(before + example).note(ending);
        } else if (dfa.letters().get(letter).contains(odd)) {
            letters.split(
                    letter, odd, c -> answers.ask(before + c + ending).equals(Optional.of(right)), answers.isScarce());
        } else {
            throw new TooMuch();
        }
    }
}
