package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.Shard;
import dev.surmise.testgen.Target;
import dev.surmise.testgen.Targets;
import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.report.JsonReport;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.worker.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tests",
        customSynopsis = "surmise tests CLASS[#METHOD]|PACKAGE... --out DIR [OPTION]...",
        description = {
            "Generates JUnit Jupiter tests for classes, and finds their crashes.",
            "The code runs in a guarded JVM of its own. The report goes to standard error, "
                    + "and --report also writes it as .html.%n"
        },
        footer = {
            "  surmise tests com.acme.Parser --out src/test/java",
            "  surmise tests com.acme.Parser#parse --out new-tests --report report.html",
            "  surmise tests com.acme --out new-tests --shard 2/4"
        })
final class TestsCommand extends ReportingCommand {

    @Parameters(
            paramLabel = "NAME",
            arity = "1..*",
            description = "A class, one of its methods, or a package with those below it.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The source folder for the tests.")
    private Path out = Path.of("");

    @Option(names = "--force", description = "Replace files of the same names.")
    private boolean force;

    @Mixin
    private HtmlReportOptions page = new HtmlReportOptions();

    @Mixin
    private GenerationOptions generation = new GenerationOptions();

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Part.class,
            description = "Split the classes into N parts, and take part I, from 1 to N.")
    private Shard shard = Shard.ALL;

    // A search needs a second core for its compiler and its garbage collector.
    @Option(
            names = "--jobs",
            paramLabel = "N",
            converter = Values.Threads.class,
            description = "How many classes run at once. Default: one for every two cores.")
    private int jobs = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    static final class Part implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            String[] parts = text.split("/", -1);
            if (!text.matches("[1-9]\\d{0,5}/[1-9]\\d{0,5}")
                    || Integer.parseInt(parts[0]) > Integer.parseInt(parts[1])) {
                throw Values.expected("I/N with I from 1 to N, such as 2/4", text);
            }
            return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        }
    }

    TestsCommand(Environment environment) {
        super(environment);
    }

    @Override
    List<String> reportExtensions() {
        return List.of(".html", ".json");
    }

    @Override
    int run() throws Refusal {
        Function<Target, TestTask> tasks = generation.tasks(environment);
        Launch launch = jvm.inProject(environment);
        List<Target> all;
        try {
            Predicate<Path> own =
                    entry -> Files.isDirectory(entry) && (jvm.hasClasspath() || entry.startsWith(launch.directory()));
            all = Targets.find(names, launch.classpath(), own);
        } catch (BadInputException e) {
            throw Refusal.of(String.valueOf(e.getMessage()));
        }
        List<Target> targets = shard.select(all);
        SourceFolder files = new SourceFolder(out, force, environment);
        files.prepare(targets.stream().flatMap(it -> it.files().stream()).toList());
        page.prepare(environment);
        if (shard.count() > 1) {
            environment
                    .err()
                    .println("Shard " + shard.number() + " of " + shard.count() + " has " + targets.size() + " of the "
                            + all.size() + " classes.");
        }
        List<Outcome> outcomes = new TestBatch(tasks, launch, files, environment).run(targets, jobs);
        if (targets.size() > 1) {
            environment.err().println(TestReport.total(outcomes));
        }
        report(() -> Facts.list("classes", JsonReport.of(outcomes)));
        page.write(outcomes, reports(".html"), environment);
        return files.anyUnsaved() ? ExitCode.BAD_INPUT : exitCode(outcomes);
    }

    private static int exitCode(List<Outcome> outcomes) {
        Predicate<Outcome.Status> any = status -> outcomes.stream().anyMatch(it -> it.status() == status);
        // A package may well have a class with nothing to call, but who names a class expects tests.
        boolean inVain = outcomes.stream()
                .anyMatch(it -> it.status() == Outcome.Status.DONE
                        && it.target().named()
                        && it.tests().files().isEmpty());
        if (inVain || any.test(Outcome.Status.REFUSED)) {
            return ExitCode.BAD_INPUT;
        }
        if (any.test(Outcome.Status.FAILED)) {
            return ExitCode.SYSTEM_FAILED;
        }
        return any.test(Outcome.Status.STOPPED) ? ExitCode.UNCONFIRMED : ExitCode.DONE;
    }
}
