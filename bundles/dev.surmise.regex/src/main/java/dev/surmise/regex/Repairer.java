package dev.surmise.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.internal.probing.Answers;
import dev.surmise.regex.internal.probing.Examiner;
import dev.surmise.regex.internal.search.Search;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Repairs a regex by evolutionary testing and repair, after Arcaini, Gargantini and Riccobene (2019). It departs from
 * them in probing each part of the regex directly, and in solving for the part that a misjudged string blames.
 */
public final class Repairer {
    /** A repair that needs more rounds is growing one special case after another. */
    private static final int MOST_ROUNDS = 80;

    private final RepairTask task;
    private final Answers answers;
    private final Search search;
    private final Examiner examiner;
    private final Consumer<Regex> watcher;

    private Repairer(RepairTask task, Answers answers, Search search, long seed, Consumer<Regex> watcher) {
        this.watcher = watcher;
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
        if (answers.hasOracle() && !examiner.findAccepted(original)) {
            return outcome(
                    answers.isSpent() ? RepairOutcome.Ending.OUT_OF_BUDGET : RepairOutcome.Ending.NO_REPAIR,
                    "The oracle rejected every string that was tried. Give one that it accepts.");
        }
        for (int round = 0; round < MOST_ROUNDS && search.explain(examiner.counts()); round++) {
            watcher.accept(new Regex(search.champion().pattern(), task.mode()));
            if (!answers.hasOracle()) {
                return outcome(RepairOutcome.Ending.CONFIRMED, "");
            }
            if (!examiner.refutes(search.champion(), original, search.rivals())) {
                if (answers.isSpent()) {
                    return outcome(RepairOutcome.Ending.OUT_OF_BUDGET, "Stopped at the limit on queries.");
                }
                answers.askSomeAgain();
                return outcome(RepairOutcome.Ending.CONFIRMED, "");
            }
        }
        answers.askSomeAgain();
        return outcome(
                RepairOutcome.Ending.NO_REPAIR,
                "No regex near this one agrees with the oracle, which may count or calculate.");
    }

    private RepairOutcome outcome(RepairOutcome.Ending ending, String cause) {
        Optional<Regex> original = task.pattern().map(pattern -> new Regex(pattern, task.mode()));
        return new RepairOutcome(
                new Regex(search.best(), task.mode()), ending, answers.queries(), answers.all(), original, cause);
    }
}
