package dev.surmise.lang.internal.editing;

import dev.surmise.core.time.Time;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains what stands at a place in the text. */
public final class Hovers {
    private static final int MOST_EDGES = 10;

    private final TimedAutomaton automaton;

    private Hovers(TimedAutomaton automaton) {
        this.automaton = automaton;
    }

    public static Optional<String> at(Scan scan, List<Sketch> sketches, int offset) {
        Optional<Lexeme> lexeme = scan.lexemeAt(offset);
        Optional<String> keyword =
                lexeme.filter(it -> it.use() == Use.KEYWORD).flatMap(it -> Phrases.explanation(it.text()));
        for (Sketch sketch : sketches) {
            if (sketch.whole().touches(offset) && sketch.automaton().isPresent()) {
                Hovers hovers = new Hovers(sketch.automaton().get());
                Optional<String> edge = IntStream.range(0, sketch.edges().size())
                        .filter(i -> sketch.edges().get(i).touches(offset))
                        .mapToObj(i -> Phrases.say(hovers.automaton.edges().get(i)))
                        .findFirst();
                // On the trigger of an edge, the edge says more than the name.
                Optional<String> name = lexeme.filter(
                                it -> edge.isEmpty() || it.use().mark().isEmpty())
                        .flatMap(hovers::name);
                return name.or(
                        () -> Stream.concat(edge.stream(), keyword.stream()).reduce((a, b) -> a + "\n\n" + b));
            }
        }
        return keyword;
    }

    private Optional<String> name(Lexeme lexeme) {
        String name = lexeme.name();
        return switch (lexeme.use()) {
            case LOCATION -> known(automaton.locations(), name).map(this::location);
            case CLOCK -> known(automaton.clocks(), name).map(this::clock);
            case INPUT ->
                known(automaton.inputs(), name)
                        .map(it -> "Input " + lexeme.text() + ": something that can be done to the system."
                                + places(
                                        " It has edges in ",
                                        edge -> edge.input().equals(Optional.of(it)))
                                + " Where no edge takes it, it is ignored.");
            case OUTPUT ->
                known(automaton.outputs(), name)
                        .map(it -> "Output " + lexeme.text() + ": something that the system shows."
                                + places(
                                        " It can come in ",
                                        edge -> edge.outputs().contains(it)));
            default -> Optional.empty();
        };
    }

    private String location(String name) {
        List<Edge> leaving = edges(it -> it.from().equals(name)).toList();
        StringBuilder text = new StringBuilder("Location " + Names.spell(name) + ": ")
                .append(
                        name.equals(automaton.initial())
                                ? "the state that the system starts in."
                                : "a state that the system can be in.")
                .append(places(
                        " It is entered from ",
                        it -> it.to().equals(name) && !it.from().equals(name)));
        leaving.stream().limit(MOST_EDGES).forEach(edge -> text.append("\n- ").append(Phrases.say(edge)));
        if (leaving.size() > MOST_EDGES) {
            text.append("\n- And ").append(leaving.size() - MOST_EDGES).append(" more.");
        }
        String ignored = Phrases.names(automaton.inputs().stream()
                .filter(input -> leaving.stream().noneMatch(it -> it.input().equals(Optional.of(input)))));
        return text + (ignored.isEmpty() ? "" : "\nHere it ignores " + ignored + ".");
    }

    private String clock(String name) {
        String resets = Phrases.list(edges(it -> it.resets().contains(name))
                .map(it -> it.input()
                                .map(input -> Names.spell(input) + "?")
                                .orElseGet(() -> it.isSilent()
                                        ? "a silent time-out"
                                        : Names.spell(it.outputs().get(0)) + "!")
                        + " in " + Names.spell(it.from())));
        String constants = Phrases.list(automaton.edges().stream()
                .flatMap(it -> it.guard().stream())
                .filter(it -> it.clock().equals(name))
                .map(Bound::constant)
                .sorted()
                .map(Time::toString));
        return "Clock " + Names.spell(name) + ": a stopwatch that shows the time since the start"
                + (resets.isEmpty() ? "." : ", or since it was last set back to 0. That happens on " + resets + ".")
                + (constants.isEmpty() ? "" : " It is compared with " + constants + ".");
    }

    /** A sentence that lists the locations with such an edge, or nothing. */
    private String places(String opening, Predicate<Edge> wanted) {
        String names = Phrases.names(edges(wanted).map(Edge::from));
        return names.isEmpty() ? "" : opening + names + ".";
    }

    private Stream<Edge> edges(Predicate<Edge> wanted) {
        return automaton.edges().stream().filter(wanted);
    }

    private static Optional<String> known(List<String> names, String name) {
        return Optional.of(name).filter(names::contains);
    }
}
