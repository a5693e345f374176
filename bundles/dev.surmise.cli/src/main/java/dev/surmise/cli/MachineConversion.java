package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Svg;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.lang.Specifications;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import java.nio.file.Path;
import java.util.Optional;

/** The part of {@code convert} that writes a state machine. */
record MachineConversion(ModelFile source, OutputFile target, Environment environment) {
    void run(MachineDrawing drawing) throws Refusal {
        NamedMachine machine = drawing.named();
        if (source.format() != Format.SURMISE
                && target.updateBlock(machine.name(), text -> Specifications.update(text, machine))) {
            return;
        }
        target.write(
                switch (target.format()) {
                    case SURMISE -> Specifications.print(machine);
                    case JSON -> MachineJson.write(machine);
                    case UPPAAL ->
                        throw Refusal.of(
                                target.name(),
                                "UPPAAL XML holds only timed automata, and has no accepting locations. Write the state machine '"
                                        + machine.name() + "' as .surmise, .json, .svg or .dot.");
                    case SVG -> svg(drawing.graph(), source.file().name(), environment.cancellation());
                    case DOT -> Dot.of(drawing.graph());
                });
        drawing.hidden().ifPresent(environment.err()::println);
        if (source.format() == Format.SURMISE && Format.MODELS.contains(target.format())) {
            environment.err().println("Wrote " + target.name() + " without comments.");
        }
    }

    /** Blames the file for a graph that is too large to lay out. */
    static String svg(Graph graph, Path file, Cancellation cancellation) throws Refusal {
        Optional<String> refusal = Scene.refusal(graph);
        if (refusal.isPresent()) {
            throw Refusal.of(file, refusal.get() + " Leave rare edges out with --hide-below, or write a .dot file.");
        }
        return Svg.of(Scene.of(graph, cancellation));
    }
}
