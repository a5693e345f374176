package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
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
        Surmise.commands(unused).forEach((name, command) -> {
            if (!name.equals("ide")) {
                surmise.addSubcommand(command.get().getCommandSpec().mixinStandardHelpOptions(true));
            }
        });
        System.out.print(AutoComplete.bash("surmise", surmise));
    }
}
