package dev.surmise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.surmise.benchmarks.contracts.BugRows;
import dev.surmise.benchmarks.contracts.ContractRows;
import dev.surmise.benchmarks.contracts.NetworkRows;
import dev.surmise.benchmarks.regex.RepairRows;
import dev.surmise.benchmarks.testgen.TestRows;
import dev.surmise.benchmarks.timed.CheckRows;
import dev.surmise.benchmarks.timed.LearnRows;
import dev.surmise.benchmarks.timed.LogRows;
import dev.surmise.benchmarks.timed.MendRows;
import dev.surmise.benchmarks.traces.InferRows;
import dev.surmise.core.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Each subcommand measures one job, and prints a {@link Table}. */
@Command(
        name = "releng/benchmarks/run",
        description = "Measures the engines. 'all [FOLDER]' runs every row of the learner's figures.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        showDefaultValues = true)
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) {
        System.exit(run(new PrintWriter(System.out, true, UTF_8), args));
    }

    static int run(PrintWriter out, String... args) {
        Table table = new Table(out);
        return new CommandLine(new Benchmarks())
                .addSubcommand(new LearnRows(table))
                .addSubcommand(new MendRows(table))
                .addSubcommand(new CheckRows(table))
                .addSubcommand(new LogRows(table))
                .addSubcommand(new RepairRows(table))
                .addSubcommand(new InferRows(table))
                .addSubcommand(new TestRows(table))
                .addSubcommand(new ContractRows(table))
                .addSubcommand(new NetworkRows(table))
                .addSubcommand(new BugRows(table))
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    if (!(e instanceof BadInputException || e instanceof IOException)) {
                        throw e;
                    }
                    command.getErr().println("error: " + (e instanceof IOException ? e : e.getMessage()));
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args);
    }
}
