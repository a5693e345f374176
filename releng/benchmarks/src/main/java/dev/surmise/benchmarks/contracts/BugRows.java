package dev.surmise.benchmarks.contracts;

import dev.surmise.benchmarks.Table;
import dev.surmise.contracts.Breach;
import dev.surmise.contracts.ContractTask;
import dev.surmise.core.BadInputException;
import dev.surmise.worker.SystemFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bugs", description = "Plants bugs in methods that are not trusted, and has them searched for.")
public final class BugRows implements Callable<Integer> {
    private final Table table;
    private final Map<ContractTask, List<Breach>> unplanted = new LinkedHashMap<>();
    private final List<String> falseAlarms = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    @Mixin
    private RunOptions options = new RunOptions();

    @Option(names = "--network", description = "Also train a network.")
    private boolean train;

    /** @param statements of the shortest sequence that shows the bug, if it is found */
    private record Search(OptionalInt statements, int falseAlarms, double seconds) {}

    public BugRows(Table table) {
        this.table = table;
    }

    @Override
    public Integer call() throws BadInputException, IOException, InterruptedException {
        List<Bug> bugs = options.pick(Bug.all(), Bug::name);
        List<Search> searches = new ArrayList<>();
        try (Workspace workspace = options.workspace()) {
            for (Bug bug : bugs) {
                try {
                    Search search = search(bug, workspace);
                    print(bug.name(), search.statements().isPresent() ? "yes" : "no", search);
                    searches.add(search);
                } catch (BadInputException | SystemFailure e) {
                    failures.add(bug.name() + ": " + e.getMessage());
                }
            }
        }
        int[] lengths =
                searches.stream().flatMapToInt(it -> it.statements().stream()).toArray();
        print(
                "all",
                new Share(lengths.length, bugs.size()).toString(),
                new Search(
                        Arrays.stream(lengths).max(),
                        falseAlarms.size(),
                        searches.stream().mapToDouble(Search::seconds).max().orElse(0)));
        table.list("False alarms", falseAlarms);
        table.list("Failed, and so not found", failures);
        return failures.isEmpty() ? 0 : 1;
    }

    private Search search(Bug bug, Workspace workspace)
            throws BadInputException, IOException, InterruptedException, SystemFailure {
        ContractTask task = new ContractTask(
                bug.subject().className(),
                Inference.CHEAP_METHOD,
                bug.trusted(),
                options.seed(),
                Optional.empty(),
                train,
                Optional.empty());
        List<String> alarmed = breachesWithout(bug, task, workspace).stream()
                .map(Breach::method)
                .toList();
        Path folder = workspace.folderFor(bug.name());
        Inference inference = Inference.run(task, bug.build(true, workspace.artifacts(), folder), folder);
        OptionalInt statements = inference.contracts().breaches().stream()
                .filter(it -> bug.runBy().matcher(it.method()).find() && !alarmed.contains(it.method()))
                .mapToInt(it -> it.statements().size())
                .min();
        return new Search(statements, alarmed.size(), inference.seconds());
    }

    private List<Breach> breachesWithout(Bug bug, ContractTask task, Workspace workspace)
            throws BadInputException, IOException, InterruptedException, SystemFailure {
        List<Breach> breaches = unplanted.get(task);
        if (breaches == null) {
            Path folder = workspace.folderFor(bug.subject().name() + " unplanted");
            breaches = Inference.run(task, bug.build(false, workspace.artifacts(), folder), folder)
                    .contracts()
                    .breaches();
            unplanted.put(task, breaches);
            for (Breach breach : breaches) {
                falseAlarms.add(bug.subject().name() + ": `" + String.join(" ", breach.statements()) + "` breaks "
                        + (breach.broken().isEmpty() ? "the network" : "`" + String.join(" ", breach.broken()) + "`"));
            }
        }
        return breaches;
    }

    private void print(String name, String found, Search search) {
        Map<String, String> cells = new LinkedHashMap<>(Map.of("", name));
        cells.put("found", found);
        cells.put(
                "statements",
                search.statements().isPresent()
                        ? String.valueOf(search.statements().getAsInt())
                        : "-");
        cells.put("false alarms", String.valueOf(search.falseAlarms()));
        cells.put("seconds", Table.number(search.seconds()));
        table.print(cells);
    }
}
