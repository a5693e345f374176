package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a specification's text says, and where it has errors. */
record Reading(List<Sketch> automata, List<RegexSketch> regexes, List<Integer> errors) {
    static Reading of(String text) {
        SpecText spec = SpecText.of(text);
        return new Reading(
                spec.automata(),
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

    /** The same rule, unless an automaton is nearer. */
    Optional<RegexSketch> regexAt(int caret) {
        List<Integer> starts = Stream.concat(
                        automata.stream().map(Sketch::whole), regexes.stream().map(RegexSketch::whole))
                .map(Span::offset)
                .sorted()
                .toList();
        return regexes.stream()
                .filter(it -> it.whole().offset()
                        == starts.stream().filter(start -> start <= caret).reduce(starts.get(0), Math::max))
                .findFirst();
    }

    Optional<RegexSketch> regexNamed(String name) {
        return regexes.stream().filter(it -> it.block().name().equals(name)).findFirst();
    }

    Optional<Sketch> automatonNamed(String name) {
        return automata.stream().filter(it -> it.name().equals(name)).findFirst();
    }

    boolean isBroken(Optional<Sketch> sketch) {
        return errors.stream()
                .anyMatch(offset ->
                        regexAt(offset).isEmpty() && automatonAt(offset).equals(sketch));
    }
}
