package dev.surmise.timed.logs;

import dev.surmise.timed.internal.genome.Grid;
import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the delays that recur in a log. Each output comes a constant time after some earlier event of its run. */
final class Delays {
    /** How many events back the start of a timer is looked for, besides the start of the run. */
    private static final int MEMORY = 256;

    private static final int SAMPLE = 200;

    private Delays() {}

    /** An output in a run. Its causes are positions in that run, and -1 is the start. */
    record Occurrence(int run, Trace trace, int position) {
        long since(int cause) {
            return trace.time(position) - (cause < 0 ? 0 : trace.time(cause));
        }

        IntStream causes() {
            return IntStream.concat(
                    IntStream.iterate(position - 1, i -> i >= Math.max(0, position - MEMORY), i -> i - 1),
                    IntStream.of(-1));
        }

        /** The event that lies most nearly this long before, within the tolerance. */
        OptionalInt cause(long delay, long tolerance) {
            return causes().filter(cause -> Math.abs(since(cause) - delay) <= tolerance)
                    .reduce((a, b) -> Math.abs(since(b) - delay) < Math.abs(since(a) - delay) ? b : a);
        }
    }

    /** The occurrences of each output. */
    static List<List<Occurrence>> byOutput(List<Trace> runs) {
        Map<Integer, List<Occurrence>> outputs = new TreeMap<>();
        for (int run = 0; run < runs.size(); run++) {
            Trace trace = runs.get(run);
            for (int position = 0; position < trace.length(); position++) {
                if (trace.isOutput(position)) {
                    outputs.computeIfAbsent(~trace.action(position), output -> new ArrayList<>())
                            .add(new Occurrence(run, trace, position));
                }
            }
        }
        return List.copyOf(outputs.values());
    }

    static List<Occurrence> sample(List<Occurrence> all) {
        int size = Math.min(SAMPLE, all.size());
        return IntStream.range(0, size)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
                .toList();
    }

    /** The delay that explains most of these outputs. Of two that do equally well, it is the rounder or else the shorter. */
    static long commonest(List<Occurrence> outputs, long tolerance, Grid grid) {
        List<long[]> distances = sample(outputs).stream()
                .map(output -> output.causes().mapToLong(output::since).sorted().toArray())
                .toList();
        long[] candidates = distances.stream()
                .flatMapToLong(Arrays::stream)
                .flatMap(distance -> Arrays.stream(new long[] {
                    distance <= tolerance ? 0 : grid.roundBetween(distance - tolerance, distance + tolerance),
                    distance <= tolerance ? 0 : grid.roundBetween(distance - tolerance / 2, distance + tolerance / 2)
                }))
                .sorted()
                .distinct()
                .toArray();
        long best = 0;
        long most = 0;
        for (long delay : candidates) {
            long explained = distances.stream()
                    .filter(sorted -> hasNear(sorted, delay, tolerance))
                    .count();
            if (explained > most || (explained == most && grid.oddness(delay) < grid.oddness(best))) {
                best = delay;
                most = explained;
            }
        }
        return best;
    }

    private static boolean hasNear(long[] sorted, long value, long tolerance) {
        int found = Arrays.binarySearch(sorted, value - tolerance);
        int first = found < 0 ? ~found : found;
        return first < sorted.length && sorted[first] <= value + tolerance;
    }
}
