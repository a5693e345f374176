package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Table;
import dev.surmise.contracts.Classifier;
import dev.surmise.contracts.Classifier.Verdict;
import dev.surmise.contracts.ContractTask;
import dev.surmise.contracts.TrainedNetwork;
import dev.surmise.core.BadInputException;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "network", description = "Trains a network for each class, and holds it against a written invariant.")
public final class NetworkRows implements Callable<Integer> {
    private final Table table;

    @Mixin
    private RunOptions options = new RunOptions();

    @Option(names = "--objects", paramLabel = "N", description = "For each class. Each is also changed three times.")
    private int objects = 2000;

    @Option(names = "--misjudged", description = "List the misjudged objects, by the field that was changed.")
    private boolean listsMisjudged;

    public NetworkRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException, ReflectiveOperationException {
        List<Subject> classes = Subject.read(Resources.path("subjects.tsv")).stream()
                .filter(Subject::isWhole)
                .toList();
        List<String> misjudged = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        Verdicts all = new Verdicts(List.of());
        double slowest = 0;
        try (Workspace workspace = options.workspace()) {
            for (Subject subject : options.pick(classes, Subject::name)) {
                Classpath library = new Classpath(workspace.artifacts().jars(subject.coordinates()));
                Path folder = workspace.folderFor(subject.name());
                try (URLClassLoader loader = library.loader()) {
                    Inference inference = Inference.run(task(subject), library, folder);
                    Classifier classifier = classifier(inference, folder);
                    Verdicts verdicts = Verdicts.on(
                            loader.loadClass(subject.className()), objects, options.seed(), classifier::judge);
                    print(subject.name(), verdicts, inference.seconds());
                    verdicts.misjudged().forEach(line -> misjudged.add(subject.name() + ", " + line));
                    all = all.plus(verdicts);
                    slowest = Math.max(slowest, inference.seconds());
                } catch (BadInputException | SystemFailure e) {
                    failures.add(subject.name() + ": " + e.getMessage());
                }
            }
        }
        print("all", all, slowest);
        table.list("Misjudged", listsMisjudged ? misjudged : List.of());
        table.list("Failed, and in no total", failures);
        return failures.isEmpty() ? 0 : 1;
    }

    private ContractTask task(Subject subject) {
        return new ContractTask(
                subject.className(),
                Inference.CHEAP_METHOD,
                List.of(),
                options.seed(),
                Optional.empty(),
                true,
                Optional.empty());
    }

    private static Classifier classifier(Inference inference, Path folder) throws BadInputException, IOException {
        List<TrainedNetwork> networks = inference.contracts().networks();
        if (networks.isEmpty()) {
            throw new BadInputException(
                    "task",
                    "No network was trained. "
                            + String.join(" ", inference.contracts().notes()));
        }
        Files.writeString(folder.resolve("network.txt"), networks.get(0).text());
        return Classifier.parse(networks.get(0).text());
    }

    private void print(String name, Verdicts verdicts, double seconds) {
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", name));
        cells.put(
                "unchanged, accepted",
                verdicts.share(it -> it.valid() && !it.isChanged(), Verdict.VALID)
                        .toString());
        cells.put(
                "changed but valid, accepted",
                verdicts.share(it -> it.valid() && it.isChanged(), Verdict.VALID)
                        .toString());
        cells.put(
                "invalid, rejected",
                verdicts.share(it -> !it.valid(), Verdict.INVALID).toString());
        cells.put("unknown", verdicts.share(it -> true, Verdict.UNKNOWN).toString());
        cells.put("seconds", Table.number(seconds));
        table.print(cells);
    }
}
