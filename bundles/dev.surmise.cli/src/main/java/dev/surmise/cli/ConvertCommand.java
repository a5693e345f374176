package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Printable;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.diagram.regex.RegexGraphs;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.diagram.timed.UppaalExport;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.regex.Regex;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = {
            "Converts an automaton or state machine between .surmise, .json and UPPAAL's .xml.",
            "Draws it or a regex as .svg or .dot. The extensions tell the formats.%n"
        },
        footer = {
            "  surmise convert Breaker.surmise breaker.json",
            "  surmise convert lamp.json Lamp.surmise",
            "  surmise convert coffee.xml Coffee.surmise --inputs press",
            "  surmise convert Breaker.surmise breaker.svg",
            "  surmise convert Session.surmise session.svg --hide-below 10",
            "  surmise convert Formats.surmise version.svg --block Version"
        })
final class ConvertCommand extends ReportingCommand {

    @Parameters(index = "0", paramLabel = "IN", description = "The file to read.")
    private Path in = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "The file to write or replace. From .json or .xml, a spec's block of the same name is updated.")
    private Path out = Path.of("");

    @Option(
            names = "--block",
            paramLabel = "NAME",
            description = "Which regex, automaton, state machine or UPPAAL template, if IN has several.")
    private @Nullable String blockName;

    @Option(names = "--automaton", paramLabel = "NAME", description = "The same, but never a regex of that name.")
    private @Nullable String automatonName;

    @Option(
            names = "--inputs",
            paramLabel = "CHANNEL",
            split = ",",
            description = "Inputs that a UPPAAL template writes with a !.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--hide-below",
            paramLabel = "N",
            description = "In a picture of a state machine, leave out the edges that were seen fewer than N times.")
    private long hideBelow;

    ConvertCommand(Environment environment) {
        super(environment);
    }

    @Override
    int run() throws Refusal {
        if (automatonName != null && blockName != null) {
            throw Refusal.of("Give either --automaton or --block, not both.");
        }
        String name = automatonName == null ? blockName : automatonName;
        if (!inputs.isEmpty() && !Format.UPPAAL.names(in)) {
            throw Refusal.of("--inputs is only for reading UPPAAL's .xml.");
        }
        OutputFile target = OutputFile.of(out, Format.ALL, environment);
        ModelFile source = ModelFile.read(
                in, new UppaalImport(Optional.ofNullable(name), new LinkedHashSet<>(inputs)), environment);
        if (target.isSameAs(source.file().path())) {
            throw Refusal.of(out, "IN and OUT are the same file.");
        }
        if (name == null
                && !source.content().automata().isEmpty()
                && !source.content().machines().isEmpty()) {
            throw Refusal.of(in, "The file has both timed automata and state machines. Name one with --block.");
        }
        boolean regex = automatonName == null && source.meansRegex(Optional.ofNullable(name));
        boolean machine = !regex && source.meansMachine(Optional.ofNullable(name));
        if (hideBelow < 0 || (hideBelow > 0 && (!machine || Format.MODELS.contains(target.format())))) {
            throw Refusal.of(
                    "--hide-below takes a count from 0, and is only for drawing a state machine as .svg or .dot.");
        }
        if (machine) {
            new MachineConversion(source, target, environment)
                    .run(new MachineDrawing(source.selectMachine(Optional.ofNullable(name)), hideBelow));
            return ExitCode.DONE;
        }
        if (regex) {
            convert(source.selectRegex(Optional.ofNullable(name)), target);
            return ExitCode.DONE;
        }
        AutomatonBlock block = source.select(Optional.ofNullable(name));
        if (source.format() != Format.SURMISE
                && target.updateBlock(
                        block.name(), text -> Specifications.update(text, block.name(), automaton(block)))) {
            return ExitCode.DONE;
        }
        target.write(
                switch (target.format()) {
                    case SURMISE -> Specifications.print(block);
                    case JSON -> TimedJson.write(automaton(block));
                    case UPPAAL -> uppaal(automaton(block));
                    case SVG -> svg(TimedGraphs.of(automaton(block)));
                    case DOT -> Dot.of(TimedGraphs.of(automaton(block)));
                });
        if (source.format() == Format.SURMISE && Format.MODELS.contains(target.format())) {
            environment.err().println("Wrote " + out + " without " + leftOut(block, target.format()) + ".");
        }
        return ExitCode.DONE;
    }

    private void convert(RegexBlock block, OutputFile target) throws Refusal {
        target.write(
                switch (target.format()) {
                    case SURMISE -> Specifications.print(block);
                    case JSON, UPPAAL ->
                        throw Refusal.of(
                                out,
                                title(target.format()) + " holds only "
                                        + (target.format() == Format.JSON ? "" : "timed ")
                                        + "automata. Draw a regex as .svg or .dot.");
                    case SVG -> svg(graph(block));
                    case DOT -> Dot.of(graph(block));
                });
        if (target.format() == Format.SURMISE) {
            environment.err().println("Wrote " + out + " without comments.");
        }
    }

    private Graph graph(RegexBlock block) throws Refusal {
        Regex regex = block.regex()
                .orElseThrow(() -> Refusal.of(
                        in,
                        "The regex '" + Printable.visible(block.name())
                                + "' has no pattern yet. 'surmise repair' builds one."));
        try {
            return RegexGraphs.of(block.name(), regex);
        } catch (BadInputException e) {
            throw Refusal.of(in, e.problems().get(0).message());
        }
    }

    private String uppaal(TimedAutomaton automaton) throws Refusal {
        try {
            return UppaalExport.of(automaton);
        } catch (BadInputException e) {
            throw Refusal.of(in, e.problems().get(0).message());
        }
    }

    private String svg(Graph graph) throws Refusal {
        Optional<String> refusal = Scene.refusal(graph);
        if (refusal.isPresent()) {
            throw Refusal.of(in, refusal.get() + " A .dot file has no limit.");
        }
        return Svg.of(Scene.of(graph, environment.cancellation()));
    }

    private TimedAutomaton automaton(AutomatonBlock block) throws Refusal {
        return block.automaton()
                .orElseThrow(() -> Refusal.of(
                        in,
                        "The automaton '" + Printable.visible(block.name())
                                + "' has no locations yet. 'surmise learn' finds them."));
    }

    private static String leftOut(AutomatonBlock block, Format format) {
        if (format == Format.SURMISE) {
            return "comments";
        }
        List<String> parts = new ArrayList<>();
        block.system().ifPresent(system -> parts.add("the system line"));
        if (!block.scenarios().isEmpty()) {
            parts.add("scenarios");
        }
        return (parts.isEmpty() ? "" : String.join(", ", parts) + " and ") + "comments, which " + title(format)
                + " cannot hold";
    }

    private static String title(Format format) {
        return format == Format.JSON ? "JSON" : "UPPAAL XML";
    }
}
