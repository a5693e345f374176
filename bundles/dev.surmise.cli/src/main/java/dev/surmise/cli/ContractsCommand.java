package dev.surmise.cli;

import dev.surmise.contracts.ContractTask;
import dev.surmise.contracts.report.JsonReport;
import dev.surmise.worker.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "contracts",
        customSynopsis = "surmise contracts CLASS[#METHOD]... [--out DIR] [OPTION]...",
        description = {
            "Infers the invariants and postconditions of classes, and writes them as checks.",
            "The code runs in a guarded JVM of its own. The contracts go to standard output, "
                    + "and the report to standard error.%n"
        },
        footer = {
            "  surmise contracts com.acme.Stack --out src/test/java",
            "  surmise contracts 'java.util.ArrayList#add(int,Object)'",
            "  surmise contracts com.acme.Tree --trust add,remove --train tree.network"
        })
final class ContractsCommand extends ReportingCommand {

    @Parameters(
            paramLabel = "NAME",
            arity = "1..*",
            description = "A class, or one of its methods, as in Stack#push or 'Stack#add(int,Object)'.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "The source folder for the checks and their tests.")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replace files of the same names.")
    private boolean force;

    @Option(
            names = "--trust",
            paramLabel = "METHOD,...",
            description = "Take the invariants from these methods alone, and search the others for breaches.")
    private List<String> trust = new ArrayList<>();

    @Mixin
    private NetworkOptions network = new NetworkOptions();

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Stop after this long for each class.")
    private @Nullable Duration timeLimit;

    @Option(names = "--seed", paramLabel = "N", description = RunOptions.SEED)
    private long seed = ContractTask.of("").seed();

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    ContractsCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal {
        List<ClassChoice> named = new ArrayList<>();
        for (String name : names) {
            named.add(ClassChoice.parse(name));
        }
        List<String> trusted = trust.isEmpty() ? List.of() : ClassChoice.methods(String.join(",", trust));
        ContractDestination destination = destination();
        Optional<TextFile> saved = network.read(trusted, environment);

        Launch launch = named.stream().allMatch(ClassChoice::isInJdk)
                ? jvm.withoutProject(environment.folder(), environment)
                : jvm.inProject(environment);
        List<ClassChoice> classes = ClassChoice.resolve(named, launch.classpath());
        if (network.given() && classes.size() > 1) {
            throw Refusal.of("A network is for one class, so name only one with --train or --network.");
        }
        destination.prepare(classes);

        ContractBatch batch = new ContractBatch(launch, saved, destination, environment);
        for (ClassChoice choice : classes) {
            batch.run(new ContractTask(
                    choice.className(),
                    choice.methods(),
                    trusted,
                    seed,
                    Optional.ofNullable(timeLimit),
                    destination.network().isPresent(),
                    saved.map(TextFile::text)));
        }
        report(() -> Facts.list("classes", JsonReport.of(batch.results())));
        environment.requirePrinted();
        return batch.exitCode();
    }

    private ContractDestination destination() throws Refusal {
        if (force && out == null) {
            throw Refusal.of("--force is only for --out.");
        }
        return new ContractDestination(
                Optional.ofNullable(out).map(it -> new SourceFolder(it, force, environment)),
                network.destination(environment),
                environment);
    }
}
