package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.RegexBlock;
import dev.surmise.regex.Example;
import dev.surmise.regex.ExampleSet;
import dev.surmise.regex.ExternalOracle;
import dev.surmise.regex.Mode;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.RepairOutcome;
import dev.surmise.regex.RepairSettings;
import dev.surmise.regex.RepairTask;
import dev.surmise.regex.Repairer;
import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.SystemFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "repair",
        customSynopsis = "surmise repair [SPEC | --regex=R] [ORACLE] [EXAMPLE]... [OPTION]...",
        description = {
            "Repairs a regex until it agrees with an oracle or with examples.",
            "The pattern, or the spec with it, goes to standard output, and the report to standard error. "
                    + "Ctrl+C stops the run and keeps the best pattern so far.%n"
        },
        footer = {
            "  surmise repair examples/version/Version.surmise",
            "  surmise repair Formats.surmise --block Version --write",
            "  surmise repair --regex=, --split 'a, b' '[\"a\", \"b\"]'",
            "  surmise repair --regex='-?\\d+' --java 'new BigInteger(s)'",
            "  surmise repair --regex='\\d+\\.\\d+' --method com.acme.Versions#isValid",
            "  surmise repair --regex='[a-z]+' --accept Tom --ask --answers names.txt"
        })
final class RepairCommand extends ReportingCommand {

    @Parameters(
            paramLabel = "SPEC",
            arity = "0..1",
            description =
                    "A .surmise file with a regex block. Options override its lines, and examples add to its own.")
    private @Nullable Path specName;

    @Option(
            names = "--block",
            paramLabel = "NAME",
            description = "Which regex of the spec to repair. Without a spec, its name in --out.")
    private @Nullable String blockName;

    @Option(names = "--out", paramLabel = "FILE", description = "Replace this .surmise file with the result.")
    private @Nullable Path out;

    @Option(names = "--write", description = "Update the spec in place, if the result is confirmed.")
    private boolean write;

    @Option(
            names = "--regex",
            paramLabel = "R",
            parameterConsumer = Verbatim.class,
            description =
                    "The pattern, with its flags inline. Default: the spec's, or else build one from the oracle and an example.")
    private @Nullable String pattern;

    @Mixin
    private ModeOption mode = new ModeOption();

    @Mixin
    private OracleOptions oracleOptions = new OracleOptions();

    @Mixin
    private ExampleOptions exampleOptions = new ExampleOptions();

    @Mixin
    private AnswerFile answers = new AnswerFile();

    @Option(
            names = "--max-queries",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Ask the oracle about at most this many strings.")
    private long maxQueries = RepairSettings.defaults().maxQueries();

    @Mixin
    private RunOptions run = new RunOptions(
            RepairSettings.defaults().seed(), RepairSettings.defaults().threads());

    RepairCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal, SystemFailure {
        Optional<ModelFile> spec = spec();
        RegexBlock named = block(spec);
        Destination destination =
                Destination.of(environment, spec, Optional.ofNullable(out), write, Set.of(Format.SURMISE));
        oracleOptions.requireUseOfArguments(named);
        Examples known = exampleOptions.read(named, environment);
        // Saved answers steer the repair, but they are far too many for a new spec.
        RegexBlock block = with(named, named.pattern(), known.gathered().all());
        answers.addTo(known, environment);
        ExampleSet examples = known.gathered();
        Optional<Oracle> local = oracleOptions.local(block, environment);
        if (block.oracle().isEmpty()
                && local.isEmpty()
                && examples.verdicts().isEmpty()
                && examples.expectations().isEmpty()) {
            throw Refusal.of("Nothing says what is right. Give an oracle, such as --method or --ask, "
                    + "or examples, such as --accept and --reject.");
        }
        try {
            if (block.oracle().isEmpty()) {
                return deliver(repair(block, examples, List.of(), local), block, destination);
            }
            Path folder = spec.map(it -> it.file().folder()).orElse(environment.folder());
            try (RunningOracle running = oracleOptions.start(block.oracle().get(), folder, environment)) {
                return deliver(
                        repair(block, examples, running.hints(), Optional.of(new ExternalOracle(running))),
                        block,
                        destination);
            }
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        } catch (SystemFailure e) {
            unrepaired(block, destination);
            throw e;
        } catch (CancellationException e) {
            environment.err().println(Surmise.STOPPED);
            unrepaired(block, destination);
            return ExitCode.UNCONFIRMED;
        }
    }

    /** Its warnings are not printed: failing examples are why the user is here. */
    private Optional<ModelFile> spec() throws Refusal {
        if (specName == null) {
            if (write || (blockName != null && out == null)) {
                throw Refusal.of((write ? "--write" : "--block") + " needs a .surmise spec, but there is none.");
            }
            return Optional.empty();
        }
        if (!Format.SURMISE.names(specName)) {
            throw Refusal.of(specName + " is no .surmise spec. To repair a pattern, give it as --regex=R.");
        }
        return Optional.of(ModelFile.readQuietly(specName, environment));
    }

    /** What to repair, as spec and options say together. */
    private RegexBlock block(Optional<ModelFile> spec) throws Refusal {
        RegexBlock written = spec.isEmpty()
                ? new RegexBlock(
                        out == null ? "" : Objects.requireNonNullElse(blockName, BlockName.of(out, "Regex")),
                        Optional.empty(),
                        Mode.MATCHES,
                        Optional.empty(),
                        Optional.empty(),
                        List.of())
                : spec.get().selectRegex(Optional.ofNullable(blockName));
        if (pattern != null) {
            mode.regex(pattern, "--regex");
        }
        return new RegexBlock(
                written.name(),
                Optional.ofNullable(pattern).or(written::pattern),
                mode.or(written.mode()),
                oracleOptions.external(written),
                oracleOptions.like(written),
                written.examples());
    }

    private RepairOutcome repair(RegexBlock block, ExampleSet examples, List<String> hints, Optional<Oracle> oracle)
            throws BadInputException {
        try (RepairWatch watch = new RepairWatch(
                oracle.filter(Oracle::isPerson).isPresent(),
                (text, accepted) -> answers.keep(text, accepted, environment),
                environment)) {
            return Repairer.repair(
                    new RepairTask(block.pattern(), block.mode(), examples.verdicts(), examples.expectations(), hints),
                    oracle.map(watch::around),
                    new RepairSettings(run.seed(), maxQueries, run.timeLimit(), run.threads()),
                    environment.cancellation(),
                    watch::candidate);
        }
    }

    private int deliver(RepairOutcome outcome, RegexBlock block, Destination destination) throws Refusal {
        report(() -> Facts.of(outcome));
        try {
            environment.err().println(outcome.report().stripTrailing());
            destination.deliver(
                    with(block, Optional.of(outcome.result().pattern()), block.examples()),
                    outcome.ending() == RepairOutcome.Ending.CONFIRMED);
        } finally {
            answers.save(outcome.answers(), environment);
        }
        return switch (outcome.ending()) {
            case CONFIRMED -> ExitCode.DONE;
            case OUT_OF_BUDGET, CANCELLED, NO_REPAIR -> ExitCode.UNCONFIRMED;
            case ORACLE_FAILED -> ExitCode.SYSTEM_FAILED;
        };
    }

    private void unrepaired(RegexBlock block, Destination destination) throws Refusal {
        if (block.pattern().isPresent()) {
            destination.deliver(block, false);
        }
    }

    private static RegexBlock with(RegexBlock block, Optional<String> pattern, List<Example> examples) {
        return new RegexBlock(block.name(), pattern, block.mode(), block.oracle(), block.like(), examples);
    }
}
