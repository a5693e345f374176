package dev.surmise.lang.checking;

import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.timed.checking.Place;
import java.util.Optional;
import java.util.function.Function;

/** Where the parts of an automaton block are written. One that was read from JSON has no such places. */
final class Places {
    private final AutomatonBlock block;
    private final Optional<Sketch> sketch;
    private final Lines lines;

    Places(AutomatonBlock block, Source source) {
        this.block = block;
        lines = source.lines();
        sketch = Optional.ofNullable(source.automata().get(block.name()));
    }

    AutomatonBlock block() {
        return block;
    }

    Optional<Problem.Range> whole() {
        return range(Sketch::nameSpan);
    }

    Optional<Problem.Range> of(Place place) {
        if (place instanceof Place.OnEdge on) {
            return range(it -> it.edges().get(on.edge()));
        }
        String location =
                place instanceof Place.Ignoring ignoring ? ignoring.location() : ((Place.Waiting) place).location();
        return range(it -> firstLine(it.locations().getOrDefault(location, it.nameSpan())));
    }

    /** A step of a scenario, or its last for the end. Without a step, its first line. */
    Optional<Problem.Range> of(int scenario, Optional<Integer> step) {
        return range(it -> {
            Sketch.PlacedScenario placed = it.scenarios().get(scenario);
            return step.isEmpty() || placed.steps().isEmpty()
                    ? firstLine(placed.whole())
                    : placed.steps().get(Math.min(step.get(), placed.steps().size() - 1));
        });
    }

    private Span firstLine(Span span) {
        return Span.between(span.offset(), Math.min(span.end(), lines.endOf(lines.lineOf(span.offset()))));
    }

    private Optional<Problem.Range> range(Function<Sketch, Span> part) {
        return sketch.map(part).map(span -> span.in(lines));
    }
}
