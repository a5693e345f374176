package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints the archive's completion script for bash and zsh. The archive has every command but {@code ide}. */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Environment unused = new Environment(nowhere, nowhere, Path.of(""), 0, Cancellation.NEVER);
        CommandLine surmise =
                new CommandLine(CommandSpec.create().name("surmise").mixinStandardHelpOptions(true));
        for (Object command : List.of(
                new LearnCommand(unused),
                new InferCommand(unused),
                new TestsCommand(unused),
                new ContractsCommand(unused),
                new CheckCommand(unused),
                new RepairCommand(unused),
                new DiffCommand(unused),
                new ConvertCommand(unused),
                new FormatCommand(unused),
                new LspCommand(unused))) {
            surmise.addSubcommand(CommandSpec.forAnnotatedObject(command).mixinStandardHelpOptions(true));
        }
        System.out.print(AutoComplete.bash("surmise", surmise));
    }
}
