package dev.surmise.benchmarks.timed;

import dev.surmise.benchmarks.Trial;
import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Chooses the models and seeds of a table. */
final class ModelOptions {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,2})(?:x([1-9]))?");

    @Parameters(paramLabel = "MODEL", description = "A JSON model, or a folder of them. Each is a row.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--generate",
            paramLabel = "SIZE",
            description = "A row of random models, one for each seed: 10 for ten locations, or 10x2 with two clocks.")
    private List<String> sizes = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "Seeds for each row.")
    private int runs = 10;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed.")
    private long firstSeed = 1;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiplies every constant.")
    private BigDecimal scale = BigDecimal.ONE;

    /** One run of a row. */
    record Case(TimedAutomaton model, long seed) {}

    interface Experiment {
        Trial on(Case given) throws BadInputException, IOException;
    }

    record Row(String name, List<Case> cases) {
        List<Trial> trials(Experiment experiment) throws BadInputException, IOException {
            List<Trial> trials = new ArrayList<>();
            for (Case given : cases) {
                trials.add(experiment.on(given));
            }
            return trials;
        }
    }

    List<Row> rows() throws BadInputException, IOException {
        List<Row> rows = new ArrayList<>();
        for (Path path : paths) {
            for (Path file : files(path)) {
                TimedAutomaton model = read(file);
                rows.add(row(model.name(), seed -> model));
            }
        }
        for (String size : sizes) {
            Matcher parts = SIZE.matcher(size);
            if (!parts.matches()) {
                throw new BadInputException("size", "--generate takes a size such as 10 or 10x2, not '" + size + "'.");
            }
            int locations = Integer.parseInt(parts.group(1));
            int clocks = parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2));
            rows.add(row("random " + size, seed -> RandomModel.of(seed, locations, clocks)));
        }
        if (rows.isEmpty()) {
            throw new BadInputException("no-models", "Name a JSON model or a folder of them, or give --generate.");
        }
        return rows;
    }

    private Row row(String name, LongFunction<TimedAutomaton> models) {
        return new Row(
                name,
                LongStream.range(firstSeed, firstSeed + runs)
                        .mapToObj(seed -> new Case(models.apply(seed).withConstants(this::scaled), seed))
                        .toList());
    }

    private Time scaled(Time time) {
        return new Time(time.value().multiply(scale), time.physical());
    }

    private static List<Path> files(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    private static TimedAutomaton read(Path file) throws BadInputException, IOException {
        try {
            return TimedJson.read(Files.readString(file));
        } catch (BadInputException e) {
            throw new BadInputException("model", file + ": " + e.getMessage());
        }
    }
}
