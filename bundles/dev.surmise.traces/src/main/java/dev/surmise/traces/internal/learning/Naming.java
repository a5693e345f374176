package dev.surmise.traces.internal.learning;

import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.machines.TransitionTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns a table into a machine for people: each state is named after the event that most often leads there. */
public final class Naming {
    private static final int LONGEST_EVENT = 24;
    private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{Nd}]+");

    private Naming() {}

    public static StateMachine machine(TransitionTable table, Traffic traffic, List<String> alphabet) {
        List<String> names = names(table, traffic, alphabet);
        List<StateMachine.State> states = new ArrayList<>();
        List<StateMachine.Edge> edges = new ArrayList<>();
        for (int state = 0; state < table.states(); state++) {
            states.add(new StateMachine.State(names.get(state), table.accepting(state)));
            List<StateMachine.Edge> leaving = new ArrayList<>();
            for (int symbol = 0; symbol < table.symbols(); symbol++) {
                if (table.next(state, symbol) >= 0) {
                    OptionalLong count = OptionalLong.of(traffic.of(state, symbol));
                    leaving.add(new StateMachine.Edge(
                            names.get(state), alphabet.get(symbol), names.get(table.next(state, symbol)), count));
                }
            }
            leaving.sort(Comparator.comparingLong(edge -> -edge.traffic().orElse(0)));
            edges.addAll(leaving);
        }
        return new StateMachine(names.get(0), states, edges);
    }

    private static List<String> names(TransitionTable table, Traffic traffic, List<String> alphabet) {
        int[] entry = new int[table.states()];
        long[] busiest = new long[table.states()];
        boolean[] leaves = new boolean[table.states()];
        for (int state = 0; state < table.states(); state++) {
            for (int symbol = 0; symbol < table.symbols(); symbol++) {
                int to = table.next(state, symbol);
                leaves[state] |= to >= 0;
                if (to >= 0 && to != state && traffic.of(state, symbol) >= busiest[to]) {
                    busiest[to] = traffic.of(state, symbol) + 1;
                    entry[to] = symbol;
                }
            }
        }
        Set<String> names = new LinkedHashSet<>(List.of("Start"));
        for (int state = 1; state < table.states(); state++) {
            String name = !leaves[state] && table.accepting(state) ? "End" : after(alphabet.get(entry[state]), state);
            String separator = Character.isDigit(name.charAt(name.length() - 1)) ? "_" : "";
            String unique = name;
            for (int number = 2; !names.add(unique); number++) {
                unique = name + separator + number;
            }
        }
        return List.copyOf(names);
    }

    private static String after(String event, int state) {
        StringBuilder words = new StringBuilder();
        for (String word :
                NO_WORD.splitAsStream(event).filter(it -> !it.isEmpty()).toList()) {
            if (words.length() + word.length() > LONGEST_EVENT) {
                break;
            }
            int first = word.codePointAt(0);
            words.appendCodePoint(Character.toUpperCase(first)).append(word, Character.charCount(first), word.length());
        }
        return words.codePoints().anyMatch(Character::isLetter) ? "After" + words : "S" + state;
    }
}
