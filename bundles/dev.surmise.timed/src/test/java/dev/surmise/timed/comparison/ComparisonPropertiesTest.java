package dev.surmise.timed.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class ComparisonPropertiesTest {
    private static final int LOCATIONS = 3;

    @Property(tries = 300, seed = "5", shrinking = ShrinkingMode.OFF)
    void agreesWithBruteForceOnAGrid(@ForAll long seed) throws BadInputException {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> lines = lines(random);
        List<String> changed = new ArrayList<>(lines);
        int line = random.nextInt(lines.size());
        changed.set(line, edge(random, line % LOCATIONS));
        TimedAutomaton first = Models.of(String.join("\n", lines));
        TimedAutomaton second = Models.of(String.join("\n", changed));

        Verdict verdict = Comparison.of(first, second, Cancellation.NEVER);
        OptionalInt onGrid = BruteForce.eventsBeforeDifference(first, second);

        Statistics.collect(verdict instanceof Verdict.Same);
        Statistics.coverage(it ->
                List.of(true, false).forEach(same -> it.check(same).count(n -> n > 20)));
        if (verdict instanceof Verdict.Different found) {
            assertTrue(Playback.of(first, found.first().scenario()).failure().isEmpty());
            assertTrue(Playback.of(second, found.second().scenario()).failure().isEmpty());
            assertNotEquals(found.first().scenario(), found.second().scenario());
            long events = found.first().scenario().steps().stream()
                    .limit(found.shared())
                    .filter(step -> !(step instanceof Scenario.Wait))
                    .count();
            assertTrue(events <= onGrid.orElse(Integer.MAX_VALUE), () -> found + " is not the shortest");
        } else {
            assertInstanceOf(Verdict.Same.class, verdict);
            assertEquals(OptionalInt.empty(), onGrid);
        }
    }

    @Property(tries = 50, seed = "6", shrinking = ShrinkingMode.OFF)
    void anAutomatonIsTheSameAsItself(@ForAll long seed) throws BadInputException {
        TimedAutomaton automaton = Models.random(seed, 8, 3);
        assertEquals(new Verdict.Same(), Comparison.of(automaton, automaton, Cancellation.NEVER));
    }

    private static List<String> lines(SplittableRandom random) {
        return IntStream.range(0, 3 * LOCATIONS)
                .mapToObj(line -> edge(random, line % LOCATIONS))
                .toList();
    }

    /** A time-out restarts its clock or leads to a later location, so time always passes. */
    private static String edge(SplittableRandom random, int from) {
        String outputs = " o0!".repeat(random.nextInt(2)) + " o1!".repeat(random.nextInt(2));
        String resets = " reset:c0".repeat(random.nextInt(2)) + " reset:c1".repeat(random.nextInt(2));
        String clock = "c" + random.nextInt(2);
        int to = random.nextInt(LOCATIONS);
        if (random.nextInt(3) == 0) {
            String second = " c1>=2".repeat(random.nextInt(4) / 3);
            String timer = to > from && random.nextBoolean()
                    ? " " + clock + ">=" + random.nextInt(3)
                    : " " + clock + ">=" + random.nextInt(1, 4) + " reset:" + clock;
            return "l" + from + outputs + timer + second + resets + " l" + to;
        }
        StringBuilder guard = new StringBuilder();
        for (int bounds = random.nextInt(3); bounds > 0; bounds--) {
            guard.append(" c").append(random.nextInt(2));
            guard.append(List.of("<", "<=", ">=", ">").get(random.nextInt(4))).append(random.nextInt(4));
        }
        return "l" + from + " i" + random.nextInt(2) + "?" + outputs + guard + resets + " l" + to;
    }
}
