package dev.surmise.ui.diagram.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** What a specification's text says, and where it has errors. */
record Reading(List<Sketch> automata, List<Integer> errors) {
    static Reading of(String text, Cancellation cancellation) {
        List<Sketch> automata = SpecText.of(text).automata();
        if (cancellation.requested()) {
            throw new CancellationException();
        }
        // Not SpecText.problems, which would hold the picture up with its search for warnings.
        try {
            Specifications.parse(text);
            return new Reading(automata, List.of());
        } catch (BadInputException e) {
            return new Reading(
                    automata,
                    e.problems().stream()
                            .flatMap(problem -> problem.range().stream())
                            .map(Problem.Range::offset)
                            .toList());
        }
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
