package dev.surmise.cli;

import dev.surmise.cli.lsp.Server;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lsp",
        description = {
            "Serves .surmise files to an editor.",
            "It speaks the Language Server Protocol on standard input and output, so the editor starts it.%n"
        },
        footer = "  surmise lsp")
final class LspCommand implements Callable<Integer> {
    private final Environment environment;

    @Option(names = "--stdio", hidden = true, description = "Many editors pass this. It changes nothing.")
    boolean stdio;

    LspCommand(Environment environment) {
        this.environment = environment;
    }

    /** The protocol counts bytes, so it takes the process's own streams. */
    @Override
    public Integer call() throws InterruptedException {
        return Server.serve(System.in, new FileOutputStream(FileDescriptor.out), environment.cancellation());
    }
}
