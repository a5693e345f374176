package dev.surmise.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The help for {@code surmise ide}. The launcher runs that command itself, because it has to build Eclipse. */
@Command(
        name = "ide",
        description = {
            "Opens Eclipse with Surmise and the examples.",
            "It is built on first use, and again when the sources have changed.%n"
        },
        footer = {"  surmise ide", "  surmise ide ~/my-workspace"})
final class IdeCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "WORKSPACE",
            arity = "0..1",
            description = "The folder for Eclipse's projects and settings. Default: ~/.local/share/surmise/workspace")
    private String workspace = "";

    @Override
    public Integer call() throws Refusal {
        throw Refusal.of("Only the launcher script opens Eclipse: " + ("surmise ide " + workspace).strip());
    }
}
