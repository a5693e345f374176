package dev.surmise.ui.diagram.internal;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import java.util.List;
import java.util.Optional;

/** What a specification's text says, and where it has errors. */
record Reading(List<Sketch> automata, List<Integer> errors) {
    static Reading of(String text) {
        SpecText spec = SpecText.of(text);
        return new Reading(
                spec.automata(),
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

    Optional<Sketch> automatonNamed(String name) {
        return automata.stream().filter(it -> it.name().equals(name)).findFirst();
    }

    boolean isBroken(Optional<Sketch> sketch) {
        return errors.stream().anyMatch(offset -> automatonAt(offset).equals(sketch));
    }
}
