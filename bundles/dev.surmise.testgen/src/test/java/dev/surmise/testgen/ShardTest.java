package dev.surmise.testgen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ShardTest {
    @Property(seed = "1", tries = 200)
    void shardsAreDisjointCompleteEvenAndBlindToOrder(
            @ForAll @Size(max = 40) List<@IntRange(max = 300) Integer> sizes,
            @ForAll @IntRange(min = 1, max = 9) int count) {
        List<Target> all = IntStream.range(0, sizes.size())
                .mapToObj(i -> new Target("C" + i, Set.of(), false, Path.of(""), "", sizes.get(i)))
                .toList();
        List<Target> reversed = new ArrayList<>(all);
        Collections.reverse(reversed);
        List<Target> dealt = new ArrayList<>();
        IntSummaryStatistics loads = new IntSummaryStatistics();
        for (int number = 1; number <= count; number++) {
            List<Target> part = new Shard(number, count).select(all);
            assertEquals(part, new Shard(number, count).select(reversed));
            dealt.addAll(part);
            loads.accept(part.stream().mapToInt(Shard::cost).sum());
        }
        assertEquals(all.size(), dealt.size());
        assertEquals(Set.copyOf(all), Set.copyOf(dealt));
        assertTrue(loads.getMax() - loads.getMin()
                <= all.stream().mapToInt(Shard::cost).max().orElse(0));
    }
}
