package dev.surmise.benchmarks.testgen;

import dev.surmise.benchmarks.Table;
import dev.surmise.core.BadInputException;
import dev.surmise.testgen.TestGenerator;
import dev.surmise.testgen.TestTask;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs the same searches in the guarded child and in a {@link BareSearch}, each in a fresh JVM. */
record IsolationCost(String className, Launch launch, long evaluations) {
    /** Those of the child that bear on speed, and that a search would need without isolation too. */
    private static final List<String> FLAGS =
            List.of("-Xmx1g", "-XX:NewSize=96m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-ea");

    Map<String, String> measure(long seed, int runs)
            throws BadInputException, IOException, InterruptedException, SystemFailure {
        double[] bare = new double[runs];
        double[] isolated = new double[runs];
        double[] lost = new double[runs];
        for (int run = 0; run < runs; run++) {
            bare[run] = bare(seed + run);
            isolated[run] = isolated(seed + run);
            lost[run] = 100 * (1 - isolated[run] / bare[run]);
        }
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", className));
        cells.put("tests a second, bare", Table.number(Table.median(bare)));
        cells.put("isolated", Table.number(Table.median(isolated)));
        cells.put("lost, in %", String.format(Locale.ROOT, "%.0f", Table.median(lost)));
        return cells;
    }

    private double isolated(long seed) throws BadInputException, SystemFailure {
        Pace pace = new Pace(evaluations);
        TestGenerator.generate(
                new TestTask(className, Set.of(), seed, Optional.empty(), evaluations, true),
                launch,
                progress -> pace.reach(progress.evaluations()));
        return pace.perSecond();
    }

    private double bare(long seed) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launch.java().toString()));
        command.addAll(FLAGS);
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                BareSearch.class.getName(),
                className,
                Long.toString(seed),
                Long.toString(evaluations)));
        launch.classpath().forEach(entry -> command.add(entry.toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> lines = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(String.join("\n", lines));
        }
        return Double.parseDouble(lines.get(lines.size() - 1));
    }
}
