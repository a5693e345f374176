package dev.surmise.lang.internal.editing;

import dev.surmise.core.Words;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import dev.surmise.traces.machines.StateMachine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains the names and edges of a state machine. */
public final class MachineHovers {
    private final MachineSketch sketch;
    private final StateMachine machine;

    private MachineHovers(MachineSketch sketch) {
        this.sketch = sketch;
        machine = sketch.named().machine();
    }

    public static Optional<String> at(Scan scan, List<MachineSketch> sketches, int offset) {
        return sketches.stream()
                .filter(it -> it.whole().touches(offset))
                .findFirst()
                .map(MachineHovers::new)
                .flatMap(hovers -> scan.lexemeAt(offset).flatMap(hovers::explain));
    }

    private Optional<String> explain(Lexeme lexeme) {
        String name = lexeme.name();
        if (lexeme.use() == Use.AUTOMATON || lexeme.isKeyword("automaton")) {
            return Optional.of("State machine " + Names.spell(sketch.named().name())
                    + ": it accepts a trace whose events follow edges from the initial location to an accepting one. It has "
                    + Words.count(machine.states().size(), "location") + " and "
                    + Words.count(machine.edges().size(), "edge") + ".");
        }
        if (lexeme.isKeyword("initial")) {
            return Optional.of("Every trace starts in this location.");
        }
        if (lexeme.isKeyword("inputs")) {
            return Optional.of(
                    "The inputs of a state machine are the events of its traces. Where one is used, a ? follows it.");
        }
        if (lexeme.use() == Use.LOCATION) {
            return machine.states().stream()
                    .filter(it -> it.name().equals(name))
                    .findFirst()
                    .map(this::location);
        }
        if (lexeme.use() == Use.INPUT && lexeme.declares()) {
            String states = sources(it -> it.event().equals(name));
            return Optional.of("Event " + lexeme.text()
                    + (states.isEmpty()
                            ? ": no location allows it."
                            : ": allowed in " + states + ". Anywhere else, it breaks the trace."));
        }
        return IntStream.range(0, sketch.edges().size())
                .filter(i ->
                        lexeme.use() != Use.KEYWORD && sketch.edges().get(i).touches(lexeme.start() + 1))
                .mapToObj(i -> edge(machine.edges().get(i)))
                .findFirst();
    }

    private String location(StateMachine.State state) {
        String name = state.name();
        String entered = sources(it -> it.to().equals(name) && !it.from().equals(name));
        String allowed = Phrases.names(leaving(name).map(StateMachine.Edge::event));
        return "Location " + Names.spell(name) + ": a trace "
                + (name.equals(machine.initial()) ? "starts here, and " : "")
                + (state.accepting() ? "may end here." : "may not end here.")
                + (entered.isEmpty() ? "" : " It is entered from " + entered + ".")
                + (allowed.isEmpty() ? " It allows no event." : " It allows " + allowed + ".");
    }

    private String edge(StateMachine.Edge edge) {
        String step = "In " + Names.spell(edge.from()) + ", the event " + Names.spell(edge.event())
                + " is allowed, and "
                + (edge.to().equals(edge.from()) ? "changes nothing." : "leads to " + Names.spell(edge.to()) + ".");
        double all = leaving(edge.from())
                .mapToDouble(it -> (double) it.traffic().orElse(0))
                .sum();
        return edge.traffic().isEmpty() || all == 0
                ? step
                : step
                        + String.format(
                                Locale.ROOT,
                                " It was %,d of the %,.0f events seen there.",
                                edge.traffic().getAsLong(),
                                all);
    }

    private Stream<StateMachine.Edge> leaving(String state) {
        return machine.edges().stream().filter(it -> it.from().equals(state));
    }

    private String sources(Predicate<StateMachine.Edge> wanted) {
        return Phrases.names(machine.edges().stream().filter(wanted).map(StateMachine.Edge::from));
    }
}
