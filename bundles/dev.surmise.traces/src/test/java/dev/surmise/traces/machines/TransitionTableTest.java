package dev.surmise.traces.machines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TransitionTableTest {
    private static final int STATES = 5;

    @Property(tries = 200, seed = "1")
    void theMinimalMachineHasOneStateForEachFuture(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] next = new int[STATES][];
        boolean[] accepting = new boolean[STATES];
        for (int state = 0; state < STATES; state++) {
            next[state] = random.ints(2, -1, STATES).toArray();
            accepting[state] = random.nextInt(3) == 0;
        }
        TransitionTable machine = new TransitionTable(next, accepting);
        List<String> words = IntStream.range(1, 2 << STATES)
                .mapToObj(it -> Integer.toBinaryString(it).substring(1))
                .toList();
        Function<TransitionTable, Set<List<String>>> futures = table -> words.stream()
                .map(prefix -> words.stream()
                        .filter(suffix -> accepts(table, prefix + suffix))
                        .toList())
                .filter(future -> !future.isEmpty())
                .collect(Collectors.toSet());
        assertEquals(
                Math.max(1, futures.apply(machine).size()), machine.minimal().states());
        assertTrue(words.stream().allMatch(word -> accepts(machine, word) == accepts(machine.minimal(), word)));
    }

    private static boolean accepts(TransitionTable table, String word) {
        return table.accepts(
                new Trace(Label.GOOD, word.chars().map(digit -> digit - '0').toArray(), index -> ""));
    }
}
