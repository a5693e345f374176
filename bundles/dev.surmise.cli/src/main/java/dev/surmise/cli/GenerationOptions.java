package dev.surmise.cli;

import dev.surmise.lang.Specification;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Target;
import dev.surmise.testgen.TestTask;
import dev.surmise.traces.machines.StateMachine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that steer and limit the search for tests. */
final class GenerationOptions {
    private static final TestTask DEFAULTS = TestTask.of("");

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Search this long for each class. Default: 30, or none with --max-evaluations.")
    private @Nullable Duration timeLimit;

    @Option(
            names = "--max-evaluations",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Try at most N tests for each class. Without a time limit, the run is repeatable.")
    private @Nullable Long evaluations;

    @Option(names = "--seed", paramLabel = "N", description = RunOptions.SEED)
    private long seed = DEFAULTS.seed();

    @Option(
            names = "--spec",
            paramLabel = "FILE",
            description = "Draw strings from its grammars, and calls from its state machines. Repeat it for more.")
    private List<Path> specs = new ArrayList<>();

    @Option(names = "--no-structured-inputs", description = "Use no grammars, tables, matrices or plug-ins.")
    private boolean plain;

    /** Reads the specs, and gives the task for each class. */
    Function<Target, TestTask> tasks(Environment environment) throws Refusal {
        long most = Objects.requireNonNullElse(evaluations, DEFAULTS.evaluations());
        if (most == 0) {
            throw Refusal.of("--max-evaluations needs at least 1.");
        }
        List<Grammar> grammars = new ArrayList<>();
        List<StateMachine> models = new ArrayList<>();
        for (Path spec : specs) {
            Specification content = ModelFile.read(spec, environment).content();
            if (content.grammars().isEmpty() && content.machines().isEmpty()) {
                throw Refusal.of(spec, "The file has no grammar and no state machine.");
            }
            grammars.addAll(content.grammars());
            content.machines().forEach(named -> models.add(named.machine()));
        }
        if (plain && !grammars.isEmpty()) {
            environment.warn("With --no-structured-inputs, the grammars of --spec are not used.");
        }
        Optional<Duration> limit =
                timeLimit == null && evaluations == null ? DEFAULTS.timeLimit() : Optional.ofNullable(timeLimit);
        return target ->
                new TestTask(target.className(), target.methods(), seed, limit, most, !plain, grammars, models);
    }
}
