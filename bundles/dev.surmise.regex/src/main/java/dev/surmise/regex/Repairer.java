package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.Depth;
import dev.surmise.regex.internal.probing.Examiner;
import dev.surmise.regex.internal.search.Search;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Repairs a regex by evolutionary testing and repair, after Arcaini, Gargantini and Riccobene (2019). It departs from
 * them in probing each part of the regex directly, and in solving for the part that a misjudged string blames.
 */
public final class Repairer {
    /** A repair that needs more rounds is growing one special case after another. */
    private static final int MOST_ROUNDS = 40;

    private static final int ROUNDS_BEFORE_LEARNING = 9;

    /** More answers often show the search a way where it was stuck. */
    private static final int SECOND_CHANCES = 2;

    /** After so many answers, more will not help. */
    private static final int PLENTY = 10_000;

    /** Edits may double a pattern, and add so many characters more. */
    private static final int MOST_GROWTH = 30;

    /** Probes suit small slips. A larger change may have missed a rule, and an automaton's tests would show it. */
    private static final int SMALL_CHANGE = 5;

    /** No automaton worth having is learned with fewer queries. */
    private static final int LEAST_FOR_LEARNING = 300;

    private static final String SPENT = "Stopped at the limit on queries.";

    private final RepairTask task;
    private final Tree original;
    private final Answers answers;
    private final Search search;
    private final Examiner examiner;
    private final Relearning relearning;
    private final Consumer<Regex> watcher;
    private double mostChange;

    private Repairer(RepairTask task, Answers answers, Search search, long seed, Consumer<Regex> watcher) {
        this.watcher = watcher;
        this.task = task;
        this.answers = answers;
        this.search = search;
        original = search.champion();
        mostChange = original.pattern().length() + MOST_GROWTH;
        examiner = new Examiner(answers, original, task.hints(), seed);
        relearning = new Relearning(original, task.hints(), answers, search, seed);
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
        Stream<String> right = Stream.concat(
                task.expectations().stream()
                        .filter(Expectation.Match.class::isInstance)
                        .flatMap(it -> it.expected().stream()),
                task.examples().entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey));
        Regex start = Regex.of(
                task.pattern()
                        .or(() -> right.findFirst().map(Spelling::shapeOf))
                        .orElseThrow(() ->
                                new BadInputException("nothing-to-repair", "Give a regex, or a string that is right.")),
                task.mode());
        start.checkRuns();
        for (Expectation expectation : task.expectations()) {
            start.checkUsable(expectation);
        }
        Answers answers = new Answers(task.examples(), oracle, settings, cancellation);
        try (Search search =
                new Search(start, task.pattern().orElse(""), task.expectations(), answers, settings.threads())) {
            return new Repairer(task, answers, search, settings.seed(), watcher).run();
        }
    }

    private RepairOutcome run() {
        try {
            return answers.hasOracle() ? withOracle() : search.explain(List.of()) ? confirmed() : noRepair();
        } catch (OracleFailure failure) {
            return outcome(RepairOutcome.Ending.ORACLE_FAILED, String.valueOf(failure.getMessage()));
        } catch (CancellationException cancelled) {
            return outcome(RepairOutcome.Ending.CANCELLED, "Stopped early.");
        } catch (Answers.OutOfTime late) {
            return outcome(RepairOutcome.Ending.OUT_OF_BUDGET, "Stopped at the time limit.");
        }
    }

    private RepairOutcome withOracle() throws OracleFailure {

        if (!examiner.findAccepted()) {
            String cause = "No string is known that the oracle accepts. Give one as an example.";
            return answers.isSpent()
                    ? outcome(RepairOutcome.Ending.OUT_OF_BUDGET, SPENT + " " + cause)
                    : outcome(RepairOutcome.Ending.NO_REPAIR, cause);
        }
        examiner.findParts();
        boolean mayLearn = !answers.isCostly()
                && task.mode() == Mode.MATCHES
                && task.expectations().isEmpty();
        boolean passed = true;
        for (Depth depth : answers.depths()) {
            mayLearn &= answers.left() >= LEAST_FOR_LEARNING;
            passed = mayLearn
                    ? edit(
                            depth,
                            answers.isScarce() ? MOST_ROUNDS : ROUNDS_BEFORE_LEARNING,
                            answers.isScarce() ? SECOND_CHANCES : 0)
                    : edit(depth, MOST_ROUNDS, SECOND_CHANCES);
            if (mayLearn && (!passed || (search.change() > SMALL_CHANGE && answers.left() >= 2 * LEAST_FOR_LEARNING))) {
                mayLearn = false;
                boolean learned =
                        answers.left() >= LEAST_FOR_LEARNING && relearning.run(examiner.counts(), mostChange, !passed);
                if (learned && !answers.isScarce() && !examiner.oracleObjects(search.champion())) {
                    return search.fitsAllAnswers() ? confirmed() : nearest();
                }
                if (!learned && !passed && answers.queries() > PLENTY && !answers.isSpent()) {
                    return noRepair();
                }
                mostChange = Math.max(mostChange, learned ? search.change() + MOST_GROWTH : 0);
                passed = edit(depth, MOST_ROUNDS, SECOND_CHANCES);
            }
            if (!passed) {
                break;
            }
        }
        return answers.isSpent()
                ? outcome(RepairOutcome.Ending.OUT_OF_BUDGET, SPENT)
                : passed ? confirmed() : noRepair();
    }

    /** Fits the champion to the answers and tests it, in turns. Says if it passed. */
    private boolean edit(Depth depth, int mostRounds, int secondChances) throws OracleFailure {
        int chances = answers.isCostly() || answers.queries() > PLENTY ? 0 : secondChances;
        for (int round = 0; ; round++) {
            chances -= search.fitsAllAnswers() || search.explain(examiner.counts()) ? 0 : 1;
            watcher.accept(new Regex(search.champion().pattern(), task.mode()));
            if (round == mostRounds || chances < 0 || search.change() > mostChange || answers.isSpent()) {
                return false;
            }
            if (!examiner.refutes(search.champion(), search.rivals(), depth) && search.fitsAllAnswers()) {
                return !answers.isSpent();
            }
        }
    }

    private RepairOutcome confirmed() throws OracleFailure {
        String best = search.champion().pattern();
        if (answers.queries() > LEAST_FOR_LEARNING && !answers.all().containsValue(false) && search.change() > 0) {
            return outcome(
                    original.pattern(),
                    RepairOutcome.Ending.NO_REPAIR,
                    "The oracle accepted every string. A Java oracle rejects one by returning false or by throwing.");
        }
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
        return outcome(
                best,
                RepairOutcome.Ending.CONFIRMED,
                answers.hasOracle() || search.change() == 0
                        ? ""
                        : "With examples alone, this is a guess for all other strings. Look at what it changes, or give an oracle.");
    }

    /** The champion stands for the learned language, but for what its classes cannot say. */
    private RepairOutcome nearest() throws OracleFailure {
        String best = search.championOrOriginal();
        Acceptor result = Acceptor.ofValid(best, task.mode());
        if (answers.all().entrySet().stream()
                .anyMatch(it -> it.getKey().matches("\\p{ASCII}*") && result.misjudges(it.getKey(), it.getValue()))) {
            return noRepair();
        }
        answers.askSomeAgain();
        return outcome(
                best,
                RepairOutcome.Ending.NO_REPAIR,
                "No short regex treats the letters and digits beyond ASCII as the oracle does.");
    }

    private RepairOutcome noRepair() throws OracleFailure {
        answers.askSomeAgain();
        return outcome(
                RepairOutcome.Ending.NO_REPAIR,
                answers.hasOracle()
                        ? "No short regex was found that agrees with all answers. The oracle may count or calculate."
                        : "No small change was found that agrees with all examples.");
    }

    private RepairOutcome outcome(RepairOutcome.Ending ending, String cause) {
        return outcome(search.best(mostChange), ending, cause);
    }

    private RepairOutcome outcome(String best, RepairOutcome.Ending ending, String cause) {
        return new RepairOutcome(
                new Regex(best, task.mode()),
                ending,
                answers.queries(),
                answers.all(),
                task.expectations(),
                answers.overruled(),
                task.pattern().map(pattern -> new Regex(pattern, task.mode())),
                cause);
    }
}
