package dev.surmise.traces.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.traces.internal.folding.Folding;
import dev.surmise.traces.internal.folding.Hypothesis;
import dev.surmise.traces.internal.folding.Scoring;
import dev.surmise.traces.internal.tree.PrefixTree;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FoldingTest {
    private static final int SYMBOLS = 3;

    /** A move changes only what it has lifted, and is undone from a journal. Neither may leave a trace behind. */
    @Property(tries = 30, seed = "1")
    void aMoveGivesTheCountsThatLoadingItsMachineDoes(@ForAll long seed, @ForAll boolean byLabels) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Tally> traces = traces(random);
        Method method = byLabels ? ByLabels.METHOD : new ByWalks(traces);
        PrefixTree tree = new PrefixTree(traces, SYMBOLS, method.weighing());
        Scoring scoring = method.scoring(tree, Scoring.FORBIDDEN);
        Folding folding = new Folding(tree, scoring);
        Folding fresh = new Folding(tree, scoring);
        Rebuilder rebuilder = method.rebuilder(folding);
        folding.adapt(Hypothesis.EMPTY, () -> false);
        rebuilder.complete(Hypothesis.EMPTY, Ruin.of(new BitSet()), random, () -> false);
        Hypothesis start = folding.result().machine();
        folding.load(start);
        for (int move = 0; move < 20; move++) {
            Ruin ruin = Ruin.random(start, random);
            folding.cut(ruin.cut(), true);
            rebuilder.complete(
                    start,
                    new Ruin(ruin.cut(), ruin.source(), ruin.symbol(), ruin.avoided(), ruin.dissolved(), true),
                    random,
                    () -> false);
            Hypothesis moved = folding.result().machine();
            fresh.load(moved);
            assertEquals(counts(fresh.result().machine()), counts(moved));
            assertTrue(traces.stream().map(Tally::trace).allMatch(method.table(moved, SYMBOLS)::agrees));
            folding.restore();
            assertEquals(counts(start), counts(folding.result().machine()));
        }
    }

    private static List<Tally> traces(SplittableRandom random) {
        return Tally.of(Stream.generate(
                        () -> random.ints(1 + random.nextInt(8), 0, SYMBOLS).toArray())
                .limit(60)
                .map(events ->
                        new Trace(Arrays.stream(events).sum() % 3 == 0 ? Label.GOOD : Label.BAD, events, index -> ""))
                .toList());
    }

    private static List<List<Integer>> counts(Hypothesis machine) {
        return Stream.concat(
                        IntStream.range(0, machine.links())
                                .mapToObj(it -> List.of(
                                        machine.from(it), machine.symbol(it), machine.to(it), machine.traffic(it))),
                        IntStream.range(0, machine.states())
                                .mapToObj(it -> List.of(machine.stops(it), machine.rejects(it))))
                .toList();
    }
}
