package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks the few old tests that are likeliest to show that the code has changed. */
public final class SpotChecks {
    /** Longer ones are tests of endurance, which cost much and touch little. */
    private static final int LONGEST = 400;

    /** A reset costs as much as so many events. */
    private static final double RESET = 30;

    private SpotChecks() {}

    /** An event in a location, with what an input would do there just before, then, and just after. */
    private record Spot(int location, int action, List<Move> moves) {}

    /** Tests that together touch each edge, ignored input and guard boundary that all of them do, the best value first. */
    public static List<Trace> of(Genome genome, List<Trace> tests) {
        Map<Trace, Set<Spot>> open = new LinkedHashMap<>();
        tests.stream().filter(test -> test.length() <= LONGEST).forEach(test -> open.put(test, spots(genome, test)));
        List<Trace> chosen = new ArrayList<>();
        open.values().removeIf(Set::isEmpty);
        while (!open.isEmpty()) {
            Map.Entry<Trace, Set<Spot>> widest = open.entrySet().stream()
                    .max(Comparator.comparingDouble(entry ->
                            entry.getValue().size() / (RESET + entry.getKey().length())))
                    .orElseThrow();
            chosen.add(widest.getKey());
            List<Spot> touched = List.copyOf(widest.getValue());
            open.values().forEach(spots -> touched.forEach(spots::remove));
            open.values().removeIf(Set::isEmpty);
        }
        return chosen;
    }

    private static Set<Spot> spots(Genome genome, Trace test) {
        Set<Spot> spots = new HashSet<>();
        State state = new State(genome);
        for (int position = 0; position >= 0 && position < test.length() - 1; position = state.step(test, position)) {
            int action = test.action(position);
            long time = test.time(position);
            state.settle(time);
            List<Move> moves = test.isInput(position)
                    ? List.of(
                            state.moveOn(action, time - 1), state.moveOn(action, time), state.moveOn(action, time + 1))
                    : List.of();
            spots.add(new Spot(state.location(), action, moves));
        }
        return spots;
    }
}
