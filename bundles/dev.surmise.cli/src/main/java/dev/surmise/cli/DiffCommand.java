package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.regex.RegexDifference;
import dev.surmise.regex.Strings;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {"Finds the shortest strings that tell two regexes apart.", "It exits with 1 if there is one.%n"},
        footer = {"  surmise diff '\\d+' '[1-9]\\d*'", "  surmise diff --mode find '^a' 'a'"})
final class DiffCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(index = "0", paramLabel = "A", description = "A regex, with its flags inline.")
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Another one.")
    private String second = "";

    @Mixin
    private ModeOption mode = new ModeOption();

    DiffCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws Refusal {
        RegexDifference difference;
        try {
            difference = RegexDifference.of(
                    mode.regex(first, "The first regex"),
                    mode.regex(second, "The second regex"),
                    environment.cancellation());
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            environment.err().println("Cancelled.");
            return ExitCode.UNCONFIRMED;
        }

        String found = line("first", difference.onlyFirst()) + line("second", difference.onlySecond());
        String same = difference.exact() ? "They accept the same strings.\n" : "No difference was found.\n";
        environment.print(found.isEmpty() ? same : found);
        if (!difference.exact()) {
            environment
                    .err()
                    .println("This was a test and not a proof, because these regexes cannot be compared exactly.");
        }
        return found.isEmpty() ? ExitCode.DONE : ExitCode.DIFFERENCE;
    }

    private static String line(String side, Optional<String> only) {
        return only.map(text -> "Only the " + side + " accepts " + Strings.quote(text) + "\n")
                .orElse("");
    }
}
