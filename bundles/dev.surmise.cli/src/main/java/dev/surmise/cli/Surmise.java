package dev.surmise.cli;

import dev.surmise.core.Heap;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line, which tests and other programs can run in their own process. */
@Command(
        name = "surmise",
        description = "Finds out what code really does, and writes it down.",
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  surmise learn examples/breaker/Breaker.surmise",
            "  surmise infer examples/orders/orders.csv",
            "  surmise repair --regex='\\d+' --java 'new BigInteger(s)'",
            "  surmise learn --help",
            "",
            "Exit codes: 0 done, 1 a difference or a failed check, 2 bad input or usage,",
            "3 stopped before the result was confirmed, 4 the system or oracle failed."
        },
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = Surmise.Version.class)
public final class Surmise implements Callable<Integer> {
    static final String STOPPED = "Stopped before there was a result.";

    private final Environment environment;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    private Surmise(Environment environment) {
        this.environment = environment;
    }

    /** Runs a command, and returns its exit code. */
    public static int run(Environment environment, String... args) {
        PrintWriter err = environment.err();
        CommandLine commandLine = new CommandLine(new Surmise(environment));
        // Describing a command to picocli takes time, so the others are left out where one is named.
        Map<String, Supplier<CommandLine>> commands = commands(environment);
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().retainAll(Set.of(args[0]));
        }
        commands.values().forEach(command -> commandLine.addSubcommand(command.get()));
        commandLine
                .registerConverter(Time.class, Values::time)
                .registerConverter(Unit.class, Values::unit)
                .registerConverter(Duration.class, Values::seconds)
                .setExpandAtFiles(false)
                .setOut(environment.out())
                .setErr(err)
                .setParameterExceptionHandler((e, unused) -> misused(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err));
        try {
            return commandLine.execute(args);
        } catch (VirtualMachineError | LinkageError e) {
            return failed(e, err);
        } finally {
            environment.out().flush();
            err.flush();
        }
    }

    static Map<String, Supplier<CommandLine>> commands(Environment environment) {
        Map<String, Supplier<CommandLine>> commands = new LinkedHashMap<>();
        commands.put("ide", () -> new CommandLine(new IdeCommand()));
        commands.put("learn", () -> new CommandLine(new LearnCommand(environment)));
        commands.put("infer", () -> new CommandLine(new InferCommand(environment)));
        commands.put("tests", () -> new CommandLine(new TestsCommand(environment)));
        commands.put("contracts", () -> new CommandLine(new ContractsCommand(environment)));
        commands.put("check", () -> new CommandLine(new CheckCommand(environment)));
        commands.put("repair", () -> new CommandLine(new RepairCommand(environment)));
        commands.put(
                "diff",
                () -> new CommandLine(new DiffCommand(environment))
                        .setUnmatchedOptionsArePositionalParams(true)
                        .setPosixClusteredShortOptionsAllowed(false));
        commands.put("convert", () -> new CommandLine(new ConvertCommand(environment)));
        commands.put("format", () -> new CommandLine(new FormatCommand(environment)));
        commands.put("lsp", () -> new CommandLine(new LspCommand(environment)));
        return commands;
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(environment.err());
        return ExitCode.BAD_INPUT;
    }

    private static int misused(ParameterException e, PrintWriter err) {
        err.println("surmise: error: " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        if (e instanceof UnmatchedArgumentException extra
                && extra.getUnmatched().stream().anyMatch(LogOptions::looksLikeLog)
                && e.getCommandLine().getCommandSpec().findOption("--traces") != null) {
            err.println(LogOptions.ADVICE);
        }
        err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static int failed(Throwable e, PrintWriter err) {
        int code = ExitCode.of(e);
        if (code == ExitCode.INTERNAL_ERROR && Boolean.getBoolean("surmise.debug")) {
            e.printStackTrace(err);
        }
        err.println(
                switch (code) {
                    case ExitCode.BAD_INPUT -> e.getMessage();
                    case ExitCode.SYSTEM_FAILED -> "surmise: error: " + e.getMessage();
                    case ExitCode.UNCONFIRMED -> STOPPED;
                    default ->
                        e instanceof OutOfMemoryError
                                ? "surmise: error: Surmise ran out of memory, in a heap of " + Heap.megabytes()
                                        + " MB. " + MoreMemory.advice()
                                : "surmise: internal error: " + e + "\nSURMISE_OPTS=-Dsurmise.debug=true shows where.";
                });
        return code;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Surmise.class.getPackage().getImplementationVersion();
            return new String[] {"Surmise " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
