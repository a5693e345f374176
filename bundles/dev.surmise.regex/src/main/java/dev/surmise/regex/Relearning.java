package dev.surmise.regex;

import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.automata.Minimal;
import dev.surmise.regex.internal.automata.Rewrite;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.LanguageLearner;
import dev.surmise.regex.internal.search.Search;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The way out where edits stall: learn the oracle's language as an automaton, and then find a regex for that. */
final class Relearning {
    /** Rounds of edits towards the automaton, each of which costs two queries. */
    private static final int ROUNDS = 3;

    /** An edited regex keeps its author's spelling, which is worth so many characters. */
    private static final int FAMILIARITY = 30;

    private static final int MOST_TRIED = 8;

    private final Tree original;
    private final List<String> hints;
    private final Answers answers;
    private final Search search;
    private final long seed;

    Relearning(Tree original, List<String> hints, Answers answers, Search search, long seed) {
        this.hints = hints;
        this.original = original;
        this.answers = answers;
        this.search = search;
        this.seed = seed;
    }

    /** Says if the champion now stands for the learned language. */
    boolean run(List<Integer> counts, double mostChange, boolean editsStalled) throws OracleFailure {
        Optional<Dfa> language = new LanguageLearner(original, hints, answers, seed).learn();
        if (language.isEmpty()) {
            return false;
        }

        boolean edited = agrees(language.get());
        for (int round = 0;
                round < ROUNDS && !edited && !editsStalled && search.explain(counts) && search.change() <= mostChange;
                round++) {
            edited = agrees(language.get());
        }
        if (edited && search.change() <= FAMILIARITY) {
            return true;
        }
        Rewrite rewrite = new Rewrite(language.get(), new SplittableRandom(seed), answers::check);
        int longest = edited ? search.champion().pattern().length() - FAMILIARITY : Regex.MAX_LENGTH;
        List<String> patterns = search.hasGroups() ? rewrite.around(original) : rewrite.anew();
        return patterns.stream()
                        .filter(pattern -> pattern.length() <= longest)
                        .limit(MOST_TRIED)
                        .anyMatch(search::adopt)
                || edited;
    }

    /** Where the champion and the automaton differ, the oracle decides. */
    private boolean agrees(Dfa language) throws OracleFailure {
        Optional<List<String>> differences = Minimal.differences(language, search.champion());
        for (String text : differences.orElse(List.of())) {
            if (answers.ask(text).isEmpty()) {
                return false;
            }
        }
        return (differences.isPresent() || !answers.isScarce()) && search.fitsAllAnswers();
    }
}
