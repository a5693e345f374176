package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a specification's text says, and where it has errors. */
record Reading(List<Sketch> automata, List<MachineSketch> machines, List<RegexSketch> regexes, List<Integer> errors) {
    static Reading of(String text) {
        SpecText spec = SpecText.of(text);
        return new Reading(
                spec.automata(),
                spec.machines(),
                spec.regexes(),
                spec.errors().stream()
                        .flatMap(problem -> problem.range().stream())
                        .map(Problem.Range::offset)
                        .toList());
    }

    /** Between two automata, the one above counts. */
    Optional<Sketch> automatonAt(int caret) {
        return automata.stream()
                .filter(it -> it.whole().offset() <= caret)
                .reduce((above, below) -> below)
                .or(() -> automata.stream().findFirst());
    }

    /** The same rule, unless another kind of block is nearer. */
    Optional<RegexSketch> regexAt(int caret) {
        return nearest(regexes, RegexSketch::whole, caret);
    }

    Optional<MachineSketch> machineAt(int caret) {
        return nearest(machines, MachineSketch::whole, caret);
    }

    Optional<MachineSketch> machineNamed(String name) {
        return machines.stream().filter(it -> it.named().name().equals(name)).findFirst();
    }

    boolean isBroken(MachineSketch sketch) {
        return errors.stream().anyMatch(offset -> machineAt(offset).equals(Optional.of(sketch)));
    }

    Optional<RegexSketch> regexNamed(String name) {
        return regexes.stream().filter(it -> it.block().name().equals(name)).findFirst();
    }

    Optional<Sketch> automatonNamed(String name) {
        return automata.stream().filter(it -> it.name().equals(name)).findFirst();
    }

    boolean isBroken(Optional<Sketch> sketch) {
        return errors.stream()
                .anyMatch(offset -> regexAt(offset).isEmpty()
                        && machineAt(offset).isEmpty()
                        && automatonAt(offset).equals(sketch));
    }

    private <T> Optional<T> nearest(List<T> blocks, Function<T, Span> place, int caret) {
        List<Integer> starts = Stream.of(
                        automata.stream().map(Sketch::whole),
                        machines.stream().map(MachineSketch::whole),
                        regexes.stream().map(RegexSketch::whole))
                .flatMap(spans -> spans)
                .map(Span::offset)
                .sorted()
                .toList();
        return blocks.stream()
                .filter(it -> place.apply(it).offset()
                        == starts.stream().filter(start -> start <= caret).reduce(starts.get(0), Math::max))
                .findFirst();
    }
}
