package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Table;
import dev.surmise.contracts.Clause;
import dev.surmise.contracts.ContractTask;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import dev.surmise.core.BadInputException;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "contracts", description = "Infers the contracts of methods and classes, and tries to refute them.")
public final class ContractRows implements Callable<Integer> {
    private final Table table;
    private final List<String> refutations = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();
    private final List<String> survivors = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    @Mixin
    private RunOptions options = new RunOptions();

    @Option(names = "--calls", paramLabel = "N", description = "Fresh calls for each row.")
    private int calls = 100_000;

    @Option(names = "--mutants", description = "Also run the written tests, and PIT on each single method.")
    private boolean mutants;

    @Option(names = "--subjects", paramLabel = "FILE", description = "A TSV with class, method and coordinates.")
    private @Nullable Path subjectFile;

    @Option(names = "--expected", paramLabel = "FILE", description = "A TSV with method, clause and shown.")
    private @Nullable Path expectedFile;

    @Option(
            names = "--classpath",
            paramLabel = "CP",
            split = "${sys:path.separator}",
            description = "For all subjects.")
    private List<Path> classpath = new ArrayList<>();

    /** Of a total, the seconds are the slowest row's. */
    private record Figures(double seconds, int shown, int most, Share refuted, Share expected, Share killed) {
        Figures plus(Figures other) {
            return new Figures(
                    Math.max(seconds, other.seconds),
                    shown + other.shown,
                    Math.max(most, other.most),
                    refuted.plus(other.refuted),
                    expected.plus(other.expected),
                    killed.plus(other.killed));
        }
    }

    public ContractRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        List<Subject> subjects = options.pick(
                Subject.read(subjectFile == null ? Resources.path("subjects.tsv") : subjectFile), Subject::name);
        List<Expectation> expected =
                Expectation.read(expectedFile == null ? Resources.path("expected.tsv") : expectedFile);
        Map<String, Figures> totals = new LinkedHashMap<>();
        try (Workspace workspace = options.workspace()) {
            for (Subject subject : subjects) {
                Figures figures;
                try {
                    figures = measure(subject, expected, workspace);
                    print(subject.name(), figures);
                } catch (BadInputException | SystemFailure | ReflectiveOperationException e) {
                    failures.add(subject.name() + ": " + e.getMessage());
                    figures = new Figures(0, 0, 0, Share.NONE, found(subject, expected, List.of()), Share.NONE);
                }
                totals.merge(subject.isWhole() ? "all classes" : "all methods", figures, Figures::plus);
            }
        }
        totals.forEach(this::print);
        table.list("Refuted", refutations);
        table.list("Expected, and not found", missing);
        table.list("Mutants that survive", survivors);
        table.list("Failed, and counted only among the expected clauses", failures);
        return failures.isEmpty() ? 0 : 1;
    }

    private Figures measure(Subject subject, List<Expectation> expected, Workspace workspace)
            throws BadInputException, IOException, InterruptedException, SystemFailure, ReflectiveOperationException {
        Classpath library = new Classpath(workspace.artifacts().jars(subject.coordinates()))
                .plus(classpath.stream().map(Path::toAbsolutePath).toList());
        Path folder = workspace.folderFor(subject.name());
        List<String> methods = subject.isWhole() ? List.of() : List.of(subject.method());
        Inference inference = Inference.run(
                new ContractTask(
                        subject.className(),
                        methods,
                        List.of(),
                        options.seed(),
                        Optional.empty(),
                        false,
                        Optional.empty()),
                library,
                folder);
        Contracts contracts = inference.contracts();
        WrittenChecks checks = new WrittenChecks(contracts, library, folder);
        return new Figures(
                inference.seconds(),
                contracts.clauses().size(),
                contracts.methods().stream()
                        .mapToInt(method -> method.clauses().size())
                        .max()
                        .orElse(0),
                refuted(subject, checks),
                found(subject, expected, contracts.clauses()),
                mutants ? killed(subject, checks, workspace) : Share.NONE);
    }

    private Share refuted(Subject subject, WrittenChecks checks)
            throws BadInputException, IOException, ReflectiveOperationException {
        try (URLClassLoader loader = checks.compileChecks().loader()) {
            Refuter refuter = new Refuter(
                    loader.loadClass(subject.className()), loader.loadClass(checks.className()), options.seed());
            Map<String, String> refuted = refuter.refute(calls);
            refuted.forEach((clause, call) -> refutations.add(subject.name() + ": `" + clause + "` by `" + call + "`"));
            return new Share(refuted.size(), refuter.tested(checks.contracts()));
        }
    }

    private Share found(Subject subject, List<Expectation> expected, List<Clause> shown) {
        Share found = Share.NONE;
        for (Expectation expectation : expected) {
            if (expectation.method().equals(subject.name())) {
                boolean isFound = expectation.isFoundIn(shown);
                found = found.plus(Share.of(isFound));
                if (!isFound) {
                    missing.add(subject.name() + ": `" + expectation.clause() + "`");
                }
            }
        }
        return found;
    }

    private Share killed(Subject subject, WrittenChecks checks, Workspace workspace)
            throws BadInputException, IOException, InterruptedException, ClassNotFoundException {
        Classpath compiled = checks.compileAndRunTests(workspace.artifacts());
        if (subject.isWhole()) {
            return Share.NONE;
        }
        MethodContract method = checks.contracts().methods().stream()
                .filter(it -> it.name().equals(subject.method().replaceFirst("\\(.*", "")))
                .findFirst()
                .orElseThrow(() -> new BadInputException("task", "The method has no contract."));
        Share killed = Share.NONE;
        Pit pit = new Pit(workspace.artifacts(), compiled, checks.folder());
        for (Pit.Mutant mutant : pit.mutants(method, checks.testClassName())) {
            killed = killed.plus(Share.of(mutant.killed()));
            if (!mutant.killed()) {
                survivors.add(subject.name() + ", " + mutant.description());
            }
        }
        return killed;
    }

    private void print(String name, Figures figures) {
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", name));
        cells.put("clauses", String.valueOf(figures.shown()));
        cells.put("most for a method", String.valueOf(figures.most()));
        cells.put("refuted", figures.refuted().toString());
        cells.put("expected found", figures.expected().toString());
        if (mutants) {
            cells.put("mutants killed", figures.killed().toString());
        }
        cells.put("seconds", Table.number(figures.seconds()));
        table.print(cells);
    }
}
