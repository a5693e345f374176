package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Dot;
import dev.surmise.diagram.Graph;
import dev.surmise.diagram.machines.MachineDrawing;
import dev.surmise.lang.Specifications;
import dev.surmise.traces.inference.Inferred;
import dev.surmise.traces.json.MachineJson;
import dev.surmise.traces.machines.NamedMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where an inferred machine goes. What cannot go into its file goes to standard output, so nothing is lost. */
record MachineDestination(Optional<OutputFile> file, Environment environment) {
    private static final Set<Format> FORMATS = Set.of(Format.SURMISE, Format.JSON, Format.SVG, Format.DOT);

    /** Refuses now what could not be written after the search, and a file that holds the traces. */
    static MachineDestination of(Optional<Path> out, List<Path> inputs, Environment environment) throws Refusal {
        if (out.isEmpty()) {
            return new MachineDestination(Optional.empty(), environment);
        }
        OutputFile file = OutputFile.of(out.get(), FORMATS, environment);
        for (Path input : inputs) {
            if (file.isSameAs(environment.folder().resolve(input))) {
                throw Refusal.of(out.get(), "This file holds the traces, so the result must go to another one.");
            }
        }
        return new MachineDestination(Optional.of(file), environment);
    }

    /** A picture leaves out the edges that were seen fewer times than {@code hideBelow}. */
    void deliver(String name, Inferred inferred, long hideBelow) throws Refusal {
        NamedMachine named = new NamedMachine(name, inferred.machine());
        if (file.isEmpty()) {
            environment.print(source(named, inferred));
            return;
        }
        OutputFile target = file.get();
        try {
            target.write(
                    switch (target.format()) {
                        case JSON -> MachineJson.write(named);
                        case SVG, DOT -> Picture.of(new MachineDrawing(named, hideBelow), target, environment);
                        default -> source(named, inferred);
                    });
        } catch (Refusal e) {
            environment.print(source(named, inferred));
            throw Destination.rescued(e);
        }
        environment.wrote(target.name());
    }

    boolean isPicture() {
        return file.isPresent() && !Format.MODELS.contains(file.get().format());
    }

    private static String source(NamedMachine named, Inferred inferred) {
        return Specifications.print(named, inferred.report(), inferred.weakEdges());
    }

    /** A class of its own, so that other formats never load the layout. */
    private static final class Picture {
        static String of(MachineDrawing drawing, OutputFile target, Environment environment) throws Refusal {
            Graph graph = drawing.graph();
            drawing.hidden().ifPresent(environment.err()::println);
            // A run that was stopped still gets its picture.
            return target.format() == Format.DOT
                    ? Dot.of(graph)
                    : MachineConversion.svg(graph, target.name(), Cancellation.NEVER);
        }
    }
}
