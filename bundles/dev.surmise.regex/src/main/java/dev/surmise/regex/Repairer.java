package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.automata.Elimination;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.Examiner;
import dev.surmise.regex.internal.probing.LanguageLearner;
import dev.surmise.regex.internal.search.Search;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Repairs a regex by evolutionary testing and repair, after Arcaini, Gargantini and Riccobene (2019). It departs from
 * them in probing each part of the regex directly, and in solving for the part that a misjudged string blames.
 */
public final class Repairer {
    /** A repair that needs more rounds is growing one special case after another. */
    private static final int MOST_ROUNDS = 40;

    /** More answers often show the search a way where it was stuck. */
    private static final int SECOND_CHANCES = 3;

    /** Edits may double a pattern, and add so many characters more. */
    private static final int MOST_GROWTH = 30;

    private static final String SPENT = "Stopped at the limit on queries.";
    private static final int SMALL_CHANGE = 5;

    /** After so many answers, more will not help. */
    private static final int PLENTY = 10_000;

    private static final int PATIENT_ROUNDS = 8;
    private static final int LONGEST_READABLE = 240;

    private final long seed;
    private final RepairTask task;
    private final Answers answers;
    private final Search search;
    private final Examiner examiner;
    private final Consumer<Regex> watcher;

    private Repairer(RepairTask task, Answers answers, Search search, long seed, Consumer<Regex> watcher) {
        this.watcher = watcher;
        this.seed = seed;
        this.task = task;
        this.answers = answers;
        this.search = search;
        examiner = new Examiner(answers, task.hints(), seed);
    }

    /** A failing oracle and a cancel are outcomes too, with the best regex so far. */
    public static RepairOutcome repair(
            RepairTask task, Optional<Oracle> oracle, RepairSettings settings, Cancellation cancellation)
            throws BadInputException {
        return repair(task, oracle, settings, cancellation, candidate -> {});
    }

    /** The watcher is shown each candidate before it is tested, on the calling thread. */
    public static RepairOutcome repair(
            RepairTask task,
            Optional<Oracle> oracle,
            RepairSettings settings,
            Cancellation cancellation,
            Consumer<Regex> watcher)
            throws BadInputException {
        Optional<String> example = task.examples().entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .findFirst();
        Regex start = Regex.of(
                task.pattern()
                        .or(() -> example.map(Spelling::shapeOf))
                        .orElseThrow(() ->
                                new BadInputException("nothing-to-repair", "Give a regex, or a string that is right.")),
                task.mode());
        Answers answers = new Answers(task.examples(), oracle, settings, cancellation);
        try (Search search = new Search(start, task.pattern().orElse(""), answers, settings.threads())) {
            return new Repairer(task, answers, search, settings.seed(), watcher).run();
        }
    }

    private RepairOutcome run() {
        try {
            return refine();
        } catch (OracleFailure failure) {
            return outcome(RepairOutcome.Ending.ORACLE_FAILED, String.valueOf(failure.getMessage()));
        } catch (CancellationException cancelled) {
            return outcome(RepairOutcome.Ending.CANCELLED, "Cancelled.");
        } catch (Answers.OutOfTime late) {
            return outcome(RepairOutcome.Ending.OUT_OF_BUDGET, "Stopped at the time limit.");
        }
    }

    private RepairOutcome refine() throws OracleFailure {
        Tree original = search.champion();
        if (!answers.hasOracle()) {
            return search.explain(List.of()) ? confirmed() : noRepair();
        }
        if (!examiner.findAccepted(original)) {
            String cause = "No string is known that the oracle accepts. Give one as an example.";
            return answers.isSpent()
                    ? outcome(RepairOutcome.Ending.OUT_OF_BUDGET, SPENT + " " + cause)
                    : outcome(RepairOutcome.Ending.NO_REPAIR, cause);
        }
        int chances = answers.isCostly() ? 0 : SECOND_CHANCES;
        boolean mayLearn = !answers.isScarce() && search.mayStartOver();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            boolean fits = search.explain(examiner.counts());
            boolean bloated = search.change() > original.pattern().length() + MOST_GROWTH;
            chances -= fits ? 0 : 1;
            watcher.accept(new Regex(search.champion().pattern(), task.mode()));
            boolean hopeless = bloated || chances < 0;
            boolean passed = !hopeless
                    && !examiner.refutes(search.champion(), original, search.rivals())
                    && search.fitsAllAnswers();
            if (answers.isSpent()) {
                search.explain(examiner.counts());
                return outcome(RepairOutcome.Ending.OUT_OF_BUDGET, SPENT);
            }
            // Probes suit small slips. A larger change may have missed a rule, and the automaton's tests would show it.
            if (mayLearn
                    && (hopeless || !fits || round > PATIENT_ROUNDS || (passed && search.change() > SMALL_CHANGE))) {
                mayLearn = false;
                if (learnLanguage(original)) {
                    return confirmed();
                }
                chances = answers.queries() > PLENTY ? Math.min(0, chances) : chances;
                passed = passed && search.fitsAllAnswers();
            }
            if (passed || hopeless) {
                return passed ? confirmed() : noRepair();
            }
        }
        return noRepair();
    }

    private RepairOutcome confirmed() throws OracleFailure {
        String best = search.best();
        Acceptor result = Acceptor.ofValid(best, task.mode());
        Optional<String> undecided = task.examples().keySet().stream()
                .filter(text -> result.verdict(text) == Acceptor.Verdict.GIVES_UP)
                .findFirst();
        if (undecided.isPresent()) {
            String start =
                    undecided.get().substring(0, Math.min(60, undecided.get().length()));
            return outcome(
                    best,
                    RepairOutcome.Ending.NO_REPAIR,
                    "The regex backtracks too much, or overflows the stack, on the example that begins "
                            + Strings.quote(start) + ".");
        }
        answers.askSomeAgain();
        return outcome(best, RepairOutcome.Ending.CONFIRMED, "");
    }

    private RepairOutcome noRepair() throws OracleFailure {
        answers.askSomeAgain();
        return outcome(
                RepairOutcome.Ending.NO_REPAIR,
                "No short regex was found that agrees with all answers. The oracle may count or calculate.");
    }

    /** Learns the language itself. Says if the champion fits that, or has made way for its pattern, which must be short. */
    private boolean learnLanguage(Tree original) throws OracleFailure {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Dfa> language = new LanguageLearner(original, answers, random).learn();
        if (language.isPresent() && search.fitsAllAnswers()) {
            return true;
        }
        return language.flatMap(dfa -> Elimination.shortest(dfa, random, answers::check))
                .filter(pattern -> pattern.length() <= LONGEST_READABLE)
                .filter(search::adopt)
                .filter(pattern -> search.fitsAllAnswers())
                .isPresent();
    }

    private RepairOutcome outcome(RepairOutcome.Ending ending, String cause) {
        return outcome(search.best(), ending, cause);
    }

    private RepairOutcome outcome(String best, RepairOutcome.Ending ending, String cause) {
        Optional<Regex> original = task.pattern().map(pattern -> new Regex(pattern, task.mode()));
        return new RepairOutcome(
                new Regex(best, task.mode()), ending, answers.queries(), answers.all(), original, cause);
    }
}
