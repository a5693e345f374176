package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * A complete deterministic automaton over sets of characters. It starts in state 0.
 *
 * @param next for each state and letter, the next state
 */
public record Dfa(List<CharSet> letters, List<List<Integer>> next, BitSet accepting) {

    public int size() {
        return next.size();
    }

    public int letterOf(char c) {
        int letter = 0;
        while (letter < letters.size() - 1 && !letters.get(letter).contains(c)) {
            letter++;
        }
        return letter;
    }

    public int run(int from, String text) {
        int state = from;
        for (int i = 0; i < text.length(); i++) {
            state = next.get(state).get(letterOf(text.charAt(i)));
        }
        return state;
    }

    public boolean accepts(String text) {
        return accepting.get(run(0, text));
    }

    /** For each state, how many characters are needed to accept; -1 if no number will do. */
    public int[] distances() {
        int[] distances = IntStream.range(0, size())
                .map(state -> accepting.get(state) ? 0 : -1)
                .toArray();
        for (int distance = 0, found = 1; found > 0; distance++) {
            found = 0;
            for (int state = 0; state < size(); state++) {
                int nearer = distance;
                if (distances[state] < 0 && next.get(state).stream().anyMatch(target -> distances[target] == nearer)) {
                    distances[state] = distance + 1;
                    found++;
                }
            }
        }
        return distances;
    }

    public int step(int state, int letter) {
        return next.get(state).get(letter);
    }

    public boolean isEmpty() {
        return distances()[0] < 0;
    }

    /** The same moves, with other characters in its letters. Letters without any are dropped. */
    public Dfa withLetters(List<CharSet> sets) {
        List<Integer> used = IntStream.range(0, sets.size())
                .filter(letter -> !sets.get(letter).isEmpty())
                .boxed()
                .toList();
        return new Dfa(
                used.stream().map(sets::get).toList(),
                next.stream()
                        .map(targets -> used.stream().map(targets::get).toList())
                        .toList(),
                accepting);
    }

    /** A shortest string that is accepted from a state; empty text too if there is none. */
    public String shortestFrom(int start) {
        Map<Integer, String> paths = new HashMap<>(Map.of(start, ""));
        for (Queue<Integer> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            int state = open.remove();
            String path = paths.getOrDefault(state, "");
            if (accepting.get(state)) {
                return path;
            }
            for (int letter = 0; letter < letters.size(); letter++) {
                if (!paths.containsKey(step(state, letter))) {
                    paths.put(step(state, letter), path + letters.get(letter).example());
                    open.add(step(state, letter));
                }
            }
        }
        return "";
    }
}
