package dev.surmise.testgen.internal.runtime;

import java.util.Arrays;

/**
 * What instrumented code calls. It notes how near the running test comes to each goal: 0 is reached. The state is
 * static and unguarded, for speed, so one test runs at a time.
 */
public final class Probes {
    /** No test has come near. */
    public static final double FAR = Double.POSITIVE_INFINITY;

    private static double[] distances = new double[0];
    private static int[] hits = new int[0];
    private static int[] touched = new int[0];
    private static int count;

    private Probes() {}

    /** Forgets the last test. */
    public static void reset(int goals) {
        if (distances.length < goals) {
            distances = new double[goals];
            Arrays.fill(distances, FAR);
            hits = new int[goals];
            touched = new int[goals];
        }
        for (int i = 0; i < count; i++) {
            distances[touched[i]] = FAR;
            hits[touched[i]] = 0;
        }
        count = 0;
    }

    /** How many goals the test has come near. */
    public static int touched() {
        return count;
    }

    public static int touched(int index) {
        return touched[index];
    }

    public static double distance(int goal) {
        return distances[goal];
    }

    public static int hits(int goal) {
        return hits[goal];
    }

    public static void hit(int goal) {
        hits[goal]++;
        near(goal, 0);
    }

    static void near(int goal, double distance) {
        if (distance < distances[goal]) {
            int index = count;
            if (distances[goal] == FAR && index < touched.length) {
                touched[index] = goal;
                count = index + 1;
            }
            distances[goal] = distance;
        }
    }
}
