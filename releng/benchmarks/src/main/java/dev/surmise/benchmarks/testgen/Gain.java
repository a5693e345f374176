package dev.surmise.benchmarks.testgen;

import java.util.stream.DoubleStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * How one sample compares with another.
 *
 * @param p of the two-sided Mann-Whitney U test
 * @param a12 Vargha and Delaney's: the chance that a run of the second beats one of the first, with a tie as a half
 */
public record Gain(double p, double a12) {
    public static Gain of(double[] before, double[] after) {
        // Without any spread, the test would divide by zero.
        if (DoubleStream.concat(DoubleStream.of(before), DoubleStream.of(after))
                        .distinct()
                        .count()
                == 1) {
            return new Gain(1, 0.5);
        }
        MannWhitneyUTest.Result result = MannWhitneyUTest.withDefaults().test(after, before);
        return new Gain(result.getPValue(), result.getStatistic() / before.length / after.length);
    }
}
