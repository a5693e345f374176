package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.learning.Learner;
import dev.surmise.timed.learning.Listener;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.TimedLogs;
import dev.surmise.timed.logs.Vocabulary;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "logs", description = "Learns each model from a log of random runs, alone and before an active run.")
public final class LogRows implements Callable<Integer> {
    private static final int FRESH_RUNS = 2000;

    private final Table table;

    @Mixin
    private ModelOptions models = new ModelOptions();

    @Mixin
    private LearnOptions learner = new LearnOptions();

    @Option(names = "--traces", paramLabel = "N", split = ",", description = "Runs in the log. Each number is a row.")
    private List<Integer> sizes = List.of(500);

    public LogRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        for (ModelOptions.Row row : models.rows()) {
            for (int size : sizes) {
                table.row(row.name() + ", " + size + " logged", row.trials(given -> learn(given, size)));
            }
        }
        return 0;
    }

    private Trial learn(ModelOptions.Case given, int size) throws BadInputException {
        TimedAutomaton model = given.model();
        Random random = new Random(given.seed());
        TimedLog log = sample(model, size, random);
        Task task = Task.fromNothing(model.name()).withLog(log);
        Trial trial = new Trial();
        TimedAutomaton learned = trial.measure(
                        () -> Learner.learnFromLog(task, learner.settings(given), Listener.NONE, Cancellation.NEVER))
                .automaton();
        long agreeing = sample(model, FRESH_RUNS, random).scenarios().stream()
                .filter(run -> Playback.of(learned, run).failure().isEmpty())
                .count();
        LearnOptions.Learned afterwards = learner.learn(given, task);
        return trial.goal("99% of fresh runs", 100 * agreeing >= 99 * FRESH_RUNS)
                .goal(
                        "no larger",
                        learned.locations().size() <= model.locations().size()
                                && learned.edges().size() <= model.edges().size()
                                && learned.clocks().size() <= model.clocks().size())
                .goal("exact", LearnOptions.isExact(learned, model))
                .goal("exact after testing", LearnOptions.isExact(afterwards.automaton(), model))
                .figure("fresh runs missed", (double) (FRESH_RUNS - agreeing))
                .figure("logged inputs", (double) log.scenarios().stream()
                        .flatMap(run -> run.steps().stream())
                        .filter(Scenario.Input.class::isInstance)
                        .count())
                .figure("tests after the log", (double) afterwards.tests());
    }

    /** Each run has 5 to 30 inputs. A pause is a multiple of a half, up to one and a half times one of the constants. */
    private static TimedLog sample(TimedAutomaton model, int runs, Random random) throws BadInputException {
        List<BigDecimal> constants = model.edges().stream()
                .flatMap(edge -> edge.guard().stream())
                .map(Bound::constant)
                .map(Time::value)
                .toList();
        StringBuilder csv = new StringBuilder("run,time,event\n");
        for (int number = 0; number < runs; number++) {
            Run run = new Run(model);
            Time now = Time.ZERO;
            for (int left = random.nextInt(5, 31); left >= 0; left--) {
                BigDecimal scale =
                        constants.isEmpty() ? BigDecimal.ONE : constants.get(random.nextInt(constants.size()));
                long halves =
                        random.nextLong(scale.multiply(BigDecimal.valueOf(3)).longValue() + 2);
                Time end = now.plus(new Time(
                        BigDecimal.valueOf(5 * halves, 1), model.physical().orElse(false)));
                for (Optional<Run.Due> due = run.await(end.minus(now));
                        due.isPresent();
                        due = run.await(end.minus(now))) {
                    now = now.plus(due.get().after());
                    csv.append(row(number, now, due.get().output() + "!"));
                }
                now = end;
                String input = model.inputs().get(random.nextInt(model.inputs().size()));
                run.input(input);
                csv.append(row(number, now, left == 0 ? "end" : input + "?"));
            }
        }
        return TimedLogs.read(csv.toString(), LogFormat.GUESSED, Vocabulary.NONE);
    }

    private static String row(int run, Time time, String event) {
        return run + "," + time + ",\"" + event.replace("\"", "\"\"") + "\"\n";
    }
}
