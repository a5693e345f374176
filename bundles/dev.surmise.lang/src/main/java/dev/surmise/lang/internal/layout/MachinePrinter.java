package dev.surmise.lang.internal.layout;

import dev.surmise.core.Printable;
import dev.surmise.lang.internal.Alphabet;
import dev.surmise.lang.internal.Names;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a state machine as tokens, and leaves the white space to {@link Layout}. */
public final class MachinePrinter {
    private static final String WEAK = "// little evidence";

    private final List<Token> tokens = new ArrayList<>();

    /** The comments of a block, as they are written. */
    public interface Comments {
        /** Those that come first in the block. */
        default List<String> opening() {
            return List.of();
        }

        /** Those on the lines before a location. */
        default List<String> above(StateMachine.State state) {
            return List.of();
        }

        /** Those after an edge. The first is on its line. */
        List<String> beside(StateMachine.Edge edge);
    }

    private MachinePrinter() {}

    public static String print(NamedMachine machine, List<String> report, Collection<StateMachine.Edge> weak) {
        Set<StateMachine.Edge> marked = new HashSet<>(weak);
        return report.stream()
                        .flatMap(String::lines)
                        .map(MachinePrinter::comment)
                        .collect(Collectors.joining())
                + print(machine, edge -> marked.contains(edge) ? List.of(WEAK) : List.of());
    }

    public static String print(NamedMachine machine, Comments comments) {
        MachinePrinter out = new MachinePrinter();
        out.block(machine.name(), machine.machine(), comments);
        List<Token> tokens = out.tokens;
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i - 1).role() == Role.COMMENT) {
                tokens.set(i, tokens.get(i).after("\n"));
            }
        }
        return Token.join(Layout.of(tokens));
    }

    private void block(String name, StateMachine machine, Comments comments) {
        add(Role.AUTOMATON, "automaton", Names.spell(name));
        add(Role.OPEN, "{");
        comments("\n", comments.opening());
        tokens.addAll(Printer.list(
                Alphabet.INPUTS,
                machine.edges().stream()
                        .map(StateMachine.Edge::event)
                        .distinct()
                        .toList()));
        Paths paths = new Paths(machine);
        for (StateMachine.State state : withOneAccepting(machine.states())) {
            comments("\n", comments.above(state));
            add(
                    Role.LOCATION,
                    (state.name().equals(machine.initial()) ? "initial " : "") + (state.accepting() ? "accepting " : "")
                            + "location",
                    Names.spell(state.name()));
            add(Role.OPEN, "{");
            for (StateMachine.Edge edge : paths.leaving(state.name())) {
                add(Role.EDGE, Names.spell(edge.event()) + "?");
                add(Role.TARGET, "->", Names.spell(edge.to()));
                edge.traffic().ifPresent(count -> add(Role.TRAFFIC, "seen", Long.toString(count)));
                comments(" ", comments.beside(edge));
            }
            add(Role.CLOSE, "}");
        }
        add(Role.CLOSE, "}");
    }

    private static List<StateMachine.State> withOneAccepting(List<StateMachine.State> states) {
        if (states.stream().anyMatch(StateMachine.State::accepting)) {
            return states;
        }
        String name = Stream.iterate("Never", it -> it + "_")
                .filter(it -> !states.contains(new StateMachine.State(it, false)))
                .findFirst()
                .orElseThrow();
        return Stream.concat(states.stream(), Stream.of(new StateMachine.State(name, true)))
                .toList();
    }

    private void add(Role role, String first, String... words) {
        tokens.add(Token.of(first, role));
        Stream.of(words).forEach(word -> tokens.add(Token.of(word, Role.WORD)));
    }

    private void comments(String before, List<String> comments) {
        comments.forEach(comment -> tokens.add(new Token(before, comment, Role.COMMENT)));
    }

    /** Wraps between words. */
    private static String comment(String paragraph) {
        StringBuilder text = new StringBuilder("//");
        int lineStart = 0;
        for (String word : Printable.visible(paragraph).split(" ", -1)) {
            if (text.length() - lineStart + 1 + word.length() > Layout.WIDTH && text.length() > lineStart + 2) {
                lineStart = text.length() + 1;
                text.append("\n//");
            }
            text.append(' ').append(word);
        }
        return text.toString().stripTrailing() + "\n";
    }
}
