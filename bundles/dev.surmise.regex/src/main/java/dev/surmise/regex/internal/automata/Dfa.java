package dev.surmise.regex.internal.automata;

import dev.surmise.regex.internal.syntax.CharSet;
import java.util.BitSet;
import java.util.List;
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
}
