package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.inference.Ending;
import dev.surmise.traces.inference.Inference;
import dev.surmise.traces.inference.Inferred;
import dev.surmise.traces.inference.Settings;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.recording.Recording;
import dev.surmise.traces.samples.Sample;
import dev.surmise.worker.SystemFailure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "infer",
        customSynopsis = "surmise infer FILE... [OPTION]...",
        description = {
            "Infers a state machine from traces or logs, or from the calls on a Java class.",
            "The format and the columns of each file are told by its content. The machine goes to standard output, "
                    + "and the report to standard error.%n"
        },
        footer = {
            "  surmise infer examples/orders/orders.csv --out Orders.surmise",
            "  surmise infer calls.jsonl.gz --trace-column thread --event-column method",
            "  surmise infer app.log --regex '\\[(?<trace>.+?)] (?<event>\\w+)' --out app.svg",
            "  surmise infer --record com.acme.Connection --tests"
        })
final class InferCommand extends ReportingCommand {

    @Parameters(
            paramLabel = "FILE",
            arity = "0..*",
            description = "Lines such as '+ a b c', Abbadingo, CSV, JSON Lines, one event a line, or a text log. "
                    + "Any may be packed with gzip. - is standard input.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Replace this .surmise, .json, .svg or .dot file with the result.")
    private @Nullable Path out;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The machine's name. Default: that of --out, or of the first file.")
    private @Nullable String name;

    @Option(
            names = "--wrong-labels",
            paramLabel = "SHARE",
            converter = Share.class,
            description = "Let the machine contradict up to this share of the traces, such as 0.02 or 2%%.")
    private double wrongLabels = Settings.DEFAULT.wrongLabels();

    @Option(
            names = "--max-states",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Give up detail until the machine has at most N states.")
    private long maxStates = Settings.DEFAULT.maxStates();

    @Option(
            names = "--hide-below",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "In a picture, leave out the edges that were seen fewer than N times.")
    private long hideBelow;

    @Mixin
    private ColumnOptions columns = new ColumnOptions();

    @Mixin
    private TraceOptions traceOptions = new TraceOptions();

    @Mixin
    private RecordOptions recordOptions = new RecordOptions();

    @Mixin
    private JvmOptions jvm = new JvmOptions();

    @Mixin
    private RunOptions run = new RunOptions(Settings.DEFAULT.seed(), Settings.DEFAULT.threads());

    static final class Share implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            double share = text.matches("\\d*\\.?\\d+%?")
                    ? Double.parseDouble(text.replace("%", "")) / (text.endsWith("%") ? 100 : 1)
                    : 1;
            if (share >= 0.5) {
                throw Values.expected("a share from 0 to below a half, such as 0.02 or 2%", text);
            }
            return share;
        }
    }

    InferCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal, SystemFailure {
        requireOneSource();
        if (maxStates == 0) {
            throw Refusal.of("--max-states needs at least 1.");
        }
        if (name != null && name.isBlank()) {
            throw Refusal.of("--name needs a name.");
        }
        MachineDestination destination = MachineDestination.of(Optional.ofNullable(out), files, environment);
        if (hideBelow > 0 && !destination.isPicture()) {
            throw Refusal.of("--hide-below is only for a picture. Name a .svg or .dot file with --out.");
        }
        if (!recordOptions.given()) {
            return deliver(
                    traceOptions.read(files, columns, Set.of(), environment),
                    BlockName.of(files.get(0), "Traces"),
                    destination);
        }
        Recording recording =
                recordOptions.record(jvm, environment.folder(), run.timeLimit(), Optional.empty(), environment);
        int code = deliver(recording.sample(), recordOptions.simpleName(), destination);
        return Math.max(code, RecordOptions.exitCode(recording));
    }

    private void requireOneSource() throws Refusal {
        if (recordOptions.given()) {
            if (!files.isEmpty() || traceOptions.given(columns)) {
                throw Refusal.of(
                        "--record makes its own traces. Leave out the files and their options, and put commas between the names of tests.");
            }
        } else if (files.isEmpty()) {
            throw Refusal.of("Name a file of traces, or - for standard input. See 'surmise infer --help'.");
        } else if (jvm.hasClasspath() || jvm.hasArguments()) {
            throw Refusal.of("--classpath and --jvm-arg are only for --record.");
        }
    }

    private int deliver(Sample sample, String sourceName, MachineDestination destination) throws Refusal {
        Inferred inferred = infer(sample);
        // A printed machine has the report in a comment above it.
        if (out != null || !environment.hasOneStream()) {
            inferred.report().forEach(environment.err()::println);
        }
        String title = name != null ? name : out != null ? BlockName.of(out, "Traces") : sourceName;
        report(() -> Facts.of(title, inferred));
        destination.deliver(title, inferred, hideBelow);
        return inferred.ending() == Ending.SETTLED ? ExitCode.DONE : ExitCode.UNCONFIRMED;
    }

    private Inferred infer(Sample sample) throws Refusal {
        Settings settings = new Settings(
                run.seed(), run.threads(), run.timeLimit(), wrongLabels, (int) Math.min(maxStates, Integer.MAX_VALUE));
        long start = System.nanoTime();
        try (StatusLine status = new StatusLine(environment)) {
            status.show(Duration.ZERO, elapsed -> "Inferring, " + elapsed.toSeconds() + " s");
            return Inference.infer(
                    sample,
                    settings,
                    progress -> status.show(
                            Duration.ofNanos(System.nanoTime() - start),
                            elapsed -> describe(progress.best(), progress.tried(), elapsed)),
                    environment.cancellation());
        } catch (BadInputException e) {
            boolean contradiction = e.problems().get(0).code().equals("contradictory-labels");
            throw new Refusal(e.problems().stream()
                    .map(problem -> "surmise: error: " + problem.message())
                    .collect(Collectors.joining("\n", "", contradiction ? " The option is --wrong-labels." : "")));
        }
    }

    private static String describe(StateMachine best, long tried, Duration elapsed) {
        return String.format(
                Locale.ROOT,
                "Best so far: %,d states, %,d edges; %,d machines tried, %d s",
                best.states().size(),
                best.edges().size(),
                tried,
                elapsed.toSeconds());
    }
}
