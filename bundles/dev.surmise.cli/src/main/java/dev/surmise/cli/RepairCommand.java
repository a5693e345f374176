package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.ExternalOracle;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.RepairOutcome;
import dev.surmise.regex.RepairSettings;
import dev.surmise.regex.RepairTask;
import dev.surmise.regex.Repairer;
import dev.surmise.worker.OracleSource;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "repair",
        customSynopsis = "surmise repair [--regex=R] [ORACLE] [EXAMPLE]... [OPTION]...",
        description = {
            "Repairs a regex until it agrees with an oracle or with examples.",
            "The pattern goes to standard output, and the report to standard error. "
                    + "Ctrl+C stops the run and keeps the best pattern so far.%n"
        },
        footer = {
            "  surmise repair --regex='-?\\d+' --java 'new BigInteger(s)'",
            "  surmise repair --regex='\\d+\\.\\d+' --method com.acme.Versions#isValid",
            "  surmise repair --regex='[a-z]+' --accept Tom --ask --answers names.txt"
        })
final class RepairCommand implements Callable<Integer> {
    private final Environment environment;

    @Option(
            names = "--regex",
            paramLabel = "R",
            parameterConsumer = Verbatim.class,
            description = "The pattern, with its flags inline. Default: build one from the oracle and an example.")
    private @Nullable String pattern;

    @Mixin
    private ModeOption mode = new ModeOption();

    @Mixin
    private OracleOptions oracleOptions = new OracleOptions();

    @Mixin
    private ExampleOptions exampleOptions = new ExampleOptions();

    @Option(
            names = "--max-queries",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Ask the oracle about at most this many strings.")
    private long maxQueries = RepairSettings.defaults().maxQueries();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Stop repairing after this long.")
    private @Nullable Duration timeLimit;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same result. Default: ${DEFAULT-VALUE}.")
    private long seed = RepairSettings.defaults().seed();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Values.Threads.class,
            description = "Threads for the search. Default: one for each core.")
    private int threads = RepairSettings.defaults().threads();

    RepairCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws Refusal {
        if (pattern != null) {
            mode.regex(pattern, "--regex");
        }
        Map<String, Boolean> examples = exampleOptions.read(environment);
        if (!oracleOptions.given() && examples.isEmpty()) {
            throw Refusal.of("Nothing says what is right. Give an oracle, such as --method or --ask, "
                    + "or examples, such as --accept and --reject.");
        }
        try {
            Optional<OracleSource> source = oracleOptions.external();
            if (source.isEmpty()) {
                return repair(examples, List.of(), oracleOptions.local(mode, environment));
            }
            try (RunningOracle running = oracleOptions.start(source.get(), environment)) {
                return repair(examples, running.hints(), Optional.of(new ExternalOracle(running)));
            }
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        } catch (SystemFailure e) {
            return unrepaired("surmise: error: " + e.getMessage(), ExitCode.SYSTEM_FAILED);
        } catch (CancellationException e) {
            return unrepaired("Stopped before anything was asked.", ExitCode.UNCONFIRMED);
        }
    }

    private int repair(Map<String, Boolean> examples, List<String> hints, Optional<Oracle> oracle)
            throws BadInputException, Refusal {
        RepairOutcome outcome = Repairer.repair(
                new RepairTask(Optional.ofNullable(pattern), mode.mode(), examples, hints),
                oracle,
                new RepairSettings(seed, maxQueries, Optional.ofNullable(timeLimit), threads),
                environment.cancellation());
        try {
            environment.err().println(outcome.report().stripTrailing());
            environment.print(outcome.result().pattern() + "\n");
        } finally {
            exampleOptions.save(outcome.answers(), environment);
        }
        return switch (outcome.ending()) {
            case CONFIRMED -> ExitCode.DONE;
            case OUT_OF_BUDGET, CANCELLED, NO_REPAIR -> ExitCode.UNCONFIRMED;
            case ORACLE_FAILED -> ExitCode.SYSTEM_FAILED;
        };
    }

    private int unrepaired(String why, int exitCode) throws Refusal {
        environment.err().println(why);
        if (pattern != null) {
            environment.print(pattern + "\n");
        }
        return exitCode;
    }
}
