package dev.surmise.lang.internal.layout;

import dev.surmise.core.time.Unit;
import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.internal.Alphabet;
import dev.surmise.lang.internal.Names;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.worker.SystemSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells values as tokens, and leaves the white space to {@link Layout}. */
public final class Printer {
    private final List<Token> tokens = new ArrayList<>();

    private Printer() {}

    public static List<Token> block(AutomatonBlock block) {
        Printer out = new Printer().add("automaton", Role.AUTOMATON);
        out.name(block.name(), Role.WORD).add("{", Role.OPEN);
        block.system().ifPresent(out::system);
        Alphabet.of(block.automaton(), block.scenarios()).forEach((keyword, names) -> out.add(list(keyword, names)));
        block.automaton()
                .ifPresent(automaton -> automaton
                        .edgesByLocation()
                        .forEach((name, edges) -> out.add(location(name, name.equals(automaton.initial()), edges))));
        block.scenarios().forEach(scenario -> out.add(scenario(scenario)));
        return out.add("}", Role.CLOSE).tokens;
    }

    /** A line that declares names, or nothing if there are none. */
    public static List<Token> list(String keyword, Collection<String> names) {
        return new Printer().names(keyword, Role.HEADER, names, Role.ITEM).tokens;
    }

    public static List<Token> location(String name, boolean initial, List<Edge> edges) {
        Printer out = new Printer();
        if (initial) {
            out.add("initial", Role.LOCATION);
        }
        out.add("location", initial ? Role.WORD : Role.LOCATION);
        out.name(name, Role.WORD).add("{", Role.OPEN);
        edges.forEach(edge -> out.add(edge(edge)));
        return out.add("}", Role.CLOSE).tokens;
    }

    public static List<Token> edge(Edge edge) {
        Printer out = new Printer();
        edge.input().ifPresent(input -> out.name(input, Role.EDGE).add("?", Role.ATTACHED));
        if (edge.input().isPresent() && !edge.outputs().isEmpty()) {
            out.word("/");
        }
        for (String output : edge.outputs()) {
            out.name(output, out.tokens.isEmpty() ? Role.EDGE : Role.WORD).add("!", Role.ATTACHED);
        }
        if (edge.isSilent() && edge.guard().isEmpty()) {
            out.add("when", Role.EDGE).word("true");
        }
        Role when = edge.isSilent() ? Role.EDGE : Role.GUARD;
        boolean first = true;
        for (Bound bound : edge.guard()) {
            out.add(first ? "when" : "and", first ? when : Role.WORD).name(bound.clock(), Role.WORD);
            out.word(bound.relation().symbol()).word(bound.constant().toString());
            first = false;
        }
        out.names("reset", Role.RESET, edge.resets(), Role.WORD);
        return out.add("->", Role.TARGET).name(edge.to(), Role.WORD).tokens;
    }

    public static List<Token> scenario(Scenario scenario) {
        Printer out = new Printer().add("scenario", Role.SCENARIO);
        out.word(Names.quote(scenario.name())).add("{", Role.OPEN);
        for (Scenario.Step step : scenario.steps()) {
            if (step instanceof Scenario.Input input) {
                out.name(input.name(), Role.STEP).add("?", Role.ATTACHED);
            } else if (step instanceof Scenario.Output output) {
                out.name(output.name(), Role.REPLY).add("!", Role.ATTACHED);
            } else {
                out.add("wait", Role.STEP).word(((Scenario.Wait) step).time().toString());
            }
        }
        return out.add("}", Role.CLOSE).tokens;
    }

    private void system(SystemSource system) {
        add("system", Role.HEADER);
        if (system instanceof SystemSource.Command command) {
            word("command").word(Names.quote(command.line()));
        } else if (system instanceof SystemSource.Connection connection) {
            word("connect").word(Names.quote(connection.address()));
        } else {
            String[] segments = ((SystemSource.Adapter) system).className().split("\\.", -1);
            word(Stream.of(segments).map(Names::spell).collect(Collectors.joining(".")));
        }
        if (system instanceof SystemSource.Program program && program.unit() != Unit.NONE) {
            word("unit").word(program.unit().symbol());
        }
        system.resolution().ifPresent(step -> word("resolution").word(step.toString()));
        if (system instanceof SystemSource.Program program) {
            program.tolerance().ifPresent(jitter -> word("tolerance").word(jitter.toString()));
        }
    }

    private Printer names(String keyword, Role role, Collection<String> names, Role afterComma) {
        boolean first = true;
        for (String name : names) {
            add(first ? keyword : ",", first ? role : Role.ATTACHED).name(name, first ? Role.WORD : afterComma);
            first = false;
        }
        return this;
    }

    private Printer name(String name, Role role) {
        return add(Names.spell(name), role);
    }

    private Printer word(String text) {
        return add(text, Role.WORD);
    }

    private Printer add(String text, Role role) {
        tokens.add(Token.of(text, role));
        return this;
    }

    private void add(List<Token> more) {
        tokens.addAll(more);
    }
}
