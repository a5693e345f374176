package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.lang.comparison.BlockComparison.Result;
import dev.surmise.lang.comparison.Comparisons;
import dev.surmise.lang.comparison.Version;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {
            "Finds the shortest test that tells two automata, state machines or regexes apart.",
            "It exits with 1 if there is one.%n"
        },
        footer = {
            "  surmise diff Old.surmise Breaker.surmise",
            "  surmise diff Breaker.surmise learned.json --unit ms",
            "  surmise diff '\\d+' '[1-9]\\d*'",
            "  surmise diff --mode find '^a' 'a'"
        })
final class DiffCommand extends ReportingCommand {
    private static final Pattern REGEX_SYNTAX = Pattern.compile("[\\\\*+?\\[(|^${]");

    @Parameters(index = "0", paramLabel = "A", description = "A model file, or a regex with its flags inline.")
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Another one.")
    private String second = "";

    @Mixin
    private DiffFiles files = new DiffFiles();

    @Option(names = "--patterns", description = "A and B are regexes, even if files have these names.")
    private boolean patterns;

    @Mixin
    private ModeOption mode = new ModeOption();

    DiffCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal {
        List<Version> versions =
                areFiles() ? files.read(Path.of(first), Path.of(second), mode, environment) : regexes();
        List<BlockComparison> blocks;
        try {
            blocks = Comparisons.of(versions.get(0), versions.get(1), environment.cancellation());
        } catch (BadInputException e) {
            throw Refusal.of(e.getMessage() + DiffFiles.advice(e));
        } catch (CancellationException e) {
            environment.err().println(Surmise.STOPPED);
            return ExitCode.UNCONFIRMED;
        }

        blocks.forEach(block -> report(() -> Facts.of(block)));
        environment.print(blocks.stream()
                .map(block -> (blocks.size() > 1 ? Printable.visible(block.name()) + ":\n" : "") + block.report())
                .collect(Collectors.joining("\n")));
        blocks.stream().flatMap(block -> block.caveat().stream()).distinct().forEach(environment.err()::println);
        List<Result> results = blocks.stream().map(BlockComparison::result).toList();
        return results.contains(Result.DIFFERENT)
                ? ExitCode.DIFFERENCE
                : results.contains(Result.UNDECIDED) ? ExitCode.UNCONFIRMED : ExitCode.DONE;
    }

    /** Most file names are regexes too. One that is missing beside one that exists is most likely mistyped. */
    private boolean areFiles() {
        return !patterns
                && Stream.of(first, second).anyMatch(this::exists)
                && Stream.of(first, second).allMatch(it -> exists(it) || isPlainName(it));
    }

    private List<Version> regexes() throws Refusal {
        if (files.hasOptions()) {
            throw Refusal.of("--block and --unit are for files, but A and B are not two model files that exist.");
        }
        if (!patterns && (exists(first) || exists(second) || (isPlainName(first) && isPlainName(second)))) {
            environment.warn("A and B are not two model files that exist, so both are read as regexes.");
        }
        return List.of(
                new Version("the first", Map.of(), Map.of("", mode.regex(first, "The first regex"))),
                new Version("the second", Map.of(), Map.of("", mode.regex(second, "The second regex"))));
    }

    private boolean exists(String argument) {
        return namesModel(argument) && Files.exists(environment.folder().resolve(argument));
    }

    private static boolean isPlainName(String argument) {
        return namesModel(argument) && !REGEX_SYNTAX.matcher(argument).find();
    }

    private static boolean namesModel(String argument) {
        try {
            Path file = Path.of(argument);
            return Format.MODELS.stream().anyMatch(format -> format.names(file));
        } catch (InvalidPathException noFileName) {
            return false;
        }
    }
}
