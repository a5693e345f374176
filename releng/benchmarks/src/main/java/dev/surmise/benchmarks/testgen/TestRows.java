package dev.surmise.benchmarks.testgen;

import dev.surmise.benchmarks.Artifacts;
import dev.surmise.benchmarks.Table;
import dev.surmise.benchmarks.Tsv;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.TestGenerator;
import dev.surmise.testgen.TestTask;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.internal.project.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tests", description = "Generates tests with the structured inputs off and on, and compares them.")
public final class TestRows implements Callable<Integer> {
    private final Table table;

    @Parameters(paramLabel = "CLASS", description = "Each is a row.")
    private List<String> classes = new ArrayList<>();

    @Option(names = "--classpath", paramLabel = "CP", description = "For the classes that are named.")
    private String classpath = ".";

    @Option(names = "--classes", paramLabel = "FILE", description = "A TSV with the columns class and coordinates.")
    private @Nullable Path file;

    @Option(names = "--only", paramLabel = "REGEX", description = "Take the file's rows in which a cell has a match.")
    private Pattern only = Pattern.compile("");

    @Option(names = "--runs", paramLabel = "N", description = "Seeds for each class, off and on.")
    private int runs = 10;

    @Option(names = "--seed", paramLabel = "N", description = "The first one.")
    private long seed = 1;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each run.")
    private long seconds = 30;

    @Option(names = "--max-evaluations", paramLabel = "N", description = "For each run, in place of the time limit.")
    private @Nullable Long evaluations;

    @Option(names = "--isolation", description = "Compare the pace of the search with and without its isolation.")
    private boolean isolation;

    private record Listed(String className, String coordinates, boolean picked) {}

    public TestRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException, SystemFailure {
        List<Listed> listed = listed();
        if (runs < 1 || (classes.isEmpty() && listed.isEmpty())) {
            throw new BadInputException("task", "There is nothing to run. Name a class, or pick a row of --classes.");
        }
        for (String name : classes) {
            row(
                    name,
                    Stream.of(classpath.split(File.pathSeparator, -1))
                            .map(it -> Path.of(it).toAbsolutePath())
                            .toList());
        }
        try (Scratch scratch = Scratch.create()) {
            for (Listed row : listed) {
                row(row.className(), new Artifacts(scratch.folder()).jars(row.coordinates()));
            }
        }
        return 0;
    }

    private List<Listed> listed() throws BadInputException, IOException {
        if (file == null) {
            return List.of();
        }
        List<Listed> all = Tsv.read(
                file,
                (row, line) -> new Listed(
                        Tsv.cell(row, "class"),
                        Tsv.cell(row, "coordinates"),
                        row.values().stream().anyMatch(only.asPredicate())));
        return all.stream().filter(Listed::picked).toList();
    }

    private void row(String name, List<Path> entries)
            throws BadInputException, IOException, InterruptedException, SystemFailure {
        Launch launch = Launch.of(Path.of("").toAbsolutePath(), entries, Cancellation.NEVER);
        if (isolation) {
            table.print(
                    new IsolationCost(name, launch, evaluations == null ? 100_000 : evaluations).measure(seed, runs));
            return;
        }
        double[] off = new double[runs];
        double[] on = new double[runs];
        // They take turns, so that a change in the machine's load meets both.
        for (int run = 0; run < runs; run++) {
            off[run] = coverage(name, seed + run, false, launch);
            on[run] = coverage(name, seed + run, true, launch);
        }
        Gain gain = Gain.of(off, on);
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", name));
        cells.put("branches in %, off", String.format(Locale.ROOT, "%.1f", Table.median(off)));
        cells.put("on", String.format(Locale.ROOT, "%.1f", Table.median(on)));
        cells.put("p", String.format(Locale.ROOT, "%.2g", gain.p()));
        cells.put("A12", String.format(Locale.ROOT, "%.2f", gain.a12()));
        table.print(cells);
    }

    private double coverage(String name, long runSeed, boolean structured, Launch launch)
            throws BadInputException, SystemFailure {
        TestTask task = evaluations == null
                ? new TestTask(
                        name, Set.of(), runSeed, Optional.of(Duration.ofSeconds(seconds)), Long.MAX_VALUE, structured)
                : new TestTask(name, Set.of(), runSeed, Optional.empty(), evaluations, structured);
        Coverage coverage = TestGenerator.generate(task, launch, progress -> {}).coverage();
        return 100.0 * coverage.coveredBranches() / Math.max(1, coverage.branches());
    }
}
