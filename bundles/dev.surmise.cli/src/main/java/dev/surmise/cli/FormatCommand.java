package dev.surmise.cli;

import dev.surmise.lang.Specifications;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "format",
        description = {
            "Lays out .surmise files in the standard way.",
            "Only white space changes. Without an option, the text goes to standard output.%n"
        },
        footer = {"  surmise format --write Breaker.surmise", "  surmise format --check specs/*.surmise"})
final class FormatCommand extends ReportingCommand {

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The .surmise files.")
    private List<Path> names = new ArrayList<>();

    @Option(names = "--write", description = "Change the files in place.")
    private boolean write;

    @Option(names = "--check", description = "List the files that would change, and exit with 1 if there are any.")
    private boolean check;

    FormatCommand(Environment environment) {
        super(environment);
    }

    /** A bad file does not stop the others. */
    @Override
    int run() throws Refusal {
        if (write && check) {
            throw Refusal.of("Give either --write or --check, not both.");
        }
        int worst = ExitCode.DONE;
        for (Path name : names) {
            if (environment.cancellation().requested()) {
                return ExitCode.UNCONFIRMED;
            }
            try {
                worst = Math.max(worst, format(name));
            } catch (Refusal e) {
                environment.err().println(e.getMessage());
                report(() -> Facts.item("errors", String.valueOf(e.getMessage())));
                worst = ExitCode.BAD_INPUT;
            }
        }
        return worst;
    }

    private int format(Path name) throws Refusal {
        if (!Format.SURMISE.names(name)) {
            throw Refusal.of(name, "Only .surmise files can be formatted.");
        }
        TextFile file = TextFile.read(name, environment);
        String formatted = file.parse(() -> Specifications.format(file.text()));
        if (!formatted.equals(file.text())) {
            report(() -> Facts.item("unformatted", name.toString()));
        }
        if (write) {
            file.replace(formatted);
        } else if (!check) {
            environment.print(formatted);
        } else if (!formatted.equals(file.text())) {
            environment.print(name + "\n");
            return ExitCode.DIFFERENCE;
        }
        return ExitCode.DONE;
    }
}
