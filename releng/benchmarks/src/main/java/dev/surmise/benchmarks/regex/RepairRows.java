package dev.surmise.benchmarks.regex;

import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.Oracle;
import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexDifference;
import dev.surmise.regex.RepairSettings;
import dev.surmise.regex.RepairTask;
import dev.surmise.regex.Repairer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "repair", description = "Repairs each faulty regex, with the right one as its oracle.")
public final class RepairRows implements Callable<Integer> {
    private final Table table;

    @Parameters(paramLabel = "TSV", arity = "1..*", description = "With the columns faulty and right. Each is a row.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--max-queries", paramLabel = "N", description = "A run that asks more is not exact.")
    private long maxQueries = RepairSettings.defaults().maxQueries();

    @Option(names = "--person", description = "The oracle is a person, who first gives one misjudged string.")
    private boolean person;

    @Option(names = "--each", description = "Also print a row for each regex.")
    private boolean each;

    @Option(names = "--seed", paramLabel = "N", description = "For each run.")
    private long seed = 1;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each run.")
    private long seconds = 600;

    public RepairRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException {
        for (Path file : files) {
            List<Trial> trials = new ArrayList<>();
            for (RepairCase given : RepairCase.read(file)) {
                Trial trial = repair(given);
                trials.add(trial);
                if (each) {
                    table.row(given.id(), List.of(trial));
                }
            }
            table.row(String.valueOf(file.getFileName()), trials);
        }
        return 0;
    }

    private Trial repair(RepairCase given) throws BadInputException {
        Regex right = given.right();
        Map<String, Boolean> examples = person
                ? misjudged(given.faulty(), right)
                        .map(text -> Map.of(text, right.accepts(text)))
                        .orElse(Map.of())
                : Map.of();
        RepairTask task = new RepairTask(Optional.of(given.faulty().pattern()), right.mode(), examples, List.of());
        RepairSettings settings = new RepairSettings(
                seed,
                maxQueries,
                Optional.of(Duration.ofSeconds(seconds)),
                RepairSettings.defaults().threads());
        CountingOracle oracle = new CountingOracle(right, person);
        Trial trial = new Trial();
        Regex result = trial.measure(() -> Repairer.repair(task, Optional.of(oracle), settings, Cancellation.NEVER))
                .result();
        int longer = Math.max(given.faulty().pattern().length(), right.pattern().length());
        return trial.goal(
                        "exact",
                        oracle.asked <= maxQueries && misjudged(result, right).isEmpty())
                .figure(person ? "answers" : "queries", (double) oracle.asked)
                .figure("relative length", (double) result.pattern().length() / Math.max(1, longer));
    }

    private static Optional<String> misjudged(Regex regex, Regex right) throws BadInputException {
        RegexDifference difference = RegexDifference.of(regex, right, Cancellation.NEVER);
        return Stream.concat(difference.onlyFirst().stream(), difference.onlySecond().stream())
                .min(Comparator.comparingInt(String::length));
    }

    private static final class CountingOracle implements Oracle {
        private final Regex right;
        private final boolean person;
        private long asked;

        CountingOracle(Regex right, boolean person) {
            this.right = right;
            this.person = person;
        }

        @Override
        public boolean accepts(String text) {
            asked++;
            return right.accepts(text);
        }

        @Override
        public boolean isPerson() {
            return person;
        }
    }
}
