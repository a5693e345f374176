package dev.surmise.benchmarks;

import dev.surmise.core.BadInputException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one run gave, by column: goals that it met or missed, and figures. */
public final class Trial {
    private final Map<String, Boolean> goals = new LinkedHashMap<>();
    private final Map<String, Double> figures = new LinkedHashMap<>();

    /** The work that is timed. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws BadInputException;
    }

    public Trial goal(String column, boolean met) {
        goals.put(column, met);
        return this;
    }

    public Trial figure(String column, double value) {
        figures.put(column, value);
        return this;
    }

    /** Notes the seconds and the peak heap of some work. The peak includes garbage, so it is an upper bound. */
    public <T> T measure(Work<T> work) throws BadInputException {
        List<MemoryPoolMXBean> heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .toList();
        System.gc();
        heap.forEach(MemoryPoolMXBean::resetPeakUsage);
        long start = System.nanoTime();
        T result = work.run();
        figure("seconds", (System.nanoTime() - start) / 1e9);
        long peak =
                heap.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
        figure("peak MB", Math.rint(peak / 1e6));
        return result;
    }

    Map<String, Boolean> goals() {
        return Collections.unmodifiableMap(goals);
    }

    Map<String, Double> figures() {
        return Collections.unmodifiableMap(figures);
    }
}
