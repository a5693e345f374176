package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.timed.TimedGraphs;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.json.TimedJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = {
            "Converts an automaton between .surmise and .json, or draws it as .svg or .dot.",
            "The extensions tell the formats.%n"
        },
        footer = {
            "  surmise convert Breaker.surmise breaker.json",
            "  surmise convert lamp.json Lamp.surmise",
            "  surmise convert Breaker.surmise breaker.svg"
        })
final class ConvertCommand implements Callable<Integer> {
    private final Environment environment;

    @Parameters(index = "0", paramLabel = "IN", description = "The file to read.")
    private Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write or replace.")
    private Path out = Path.of("");

    @Option(names = "--automaton", paramLabel = "NAME", description = "Which automaton, if IN has several.")
    private @Nullable String name;

    ConvertCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws Refusal {
        OutputFile target = OutputFile.of(out, Format.ALL, environment);
        ModelFile source = ModelFile.read(in, environment);
        if (target.isSameAs(source.file())) {
            throw Refusal.of(out, "IN and OUT are the same file.");
        }
        AutomatonBlock block = source.select(Optional.ofNullable(name));
        target.write(
                switch (target.format()) {
                    case SURMISE -> Specifications.print(block);
                    case JSON -> TimedJson.write(automaton(block));
                    case SVG -> svg(TimedGraphs.of(automaton(block)));
                    case DOT -> Dot.of(TimedGraphs.of(automaton(block)));
                });
        if (source.format() == Format.SURMISE && Format.MODELS.contains(target.format())) {
            environment.err().println("Wrote " + out + " without " + leftOut(block, target.format()) + ".");
        }
        return ExitCode.DONE;
    }

    private String svg(Graph graph) throws Refusal {
        Optional<String> refusal = Scene.refusal(graph);
        if (refusal.isPresent()) {
            throw Refusal.of(in, refusal.get() + " A .dot file has no limit.");
        }
        return Svg.of(Scene.of(graph, Cancellation.NEVER));
    }

    private TimedAutomaton automaton(AutomatonBlock block) throws Refusal {
        return block.automaton()
                .orElseThrow(() -> Refusal.of(
                        in, "The automaton '" + block.name() + "' has no locations yet. 'surmise learn' finds them."));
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
        return (parts.isEmpty() ? "" : String.join(", ", parts) + " and ") + "comments, which JSON cannot hold";
    }
}
