package dev.surmise.contracts.internal.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Sequences of calls, drawn from lists. They are the same in each run. */
public final class Walks {
    private static final int WALKS = 200;
    private static final int LONGEST = 40;

    private Walks() {}

    /** Some calls. */
    public interface Calls {
        void run() throws Throwable;
    }

    /** A call on an object. */
    public interface Step<T> {
        void on(T object) throws Throwable;
    }

    /** For each walk the number of its start, and then those of its steps. The steps that build count from 0, then the others. */
    public static List<int[]> plan(int starts, int building, int others) {
        Random random = new Random(1);
        List<int[]> walks = new ArrayList<>();
        while (walks.size() < WALKS) {
            int[] walk = new int[2 + random.nextInt(LONGEST)];
            double growth = building == 0 ? 0 : others == 0 ? 1 : random.nextDouble();
            walk[0] = random.nextInt(starts);
            for (int i = 1; i < walk.length; i++) {
                walk[i] = random.nextDouble() < growth ? random.nextInt(building) : building + random.nextInt(others);
            }
            walks.add(walk);
        }
        return walks;
    }

    public static <T> void walk(List<Call.Body<T>> starts, List<Step<T>> building, List<Step<T>> others)
            throws Throwable {
        List<Step<T>> steps = new ArrayList<>(building);
        steps.addAll(others);
        for (int[] walk : plan(starts.size(), building.size(), others.size())) {
            T object = Objects.requireNonNull(starts.get(walk[0]).run());
            for (int i = 1; i < walk.length; i++) {
                Step<T> step = steps.get(walk[i]);
                attempt(() -> step.on(object));
            }
        }
    }

    /** An exception ends the calls. Whether it was in order is for the contracts to say. */
    public static void attempt(Calls calls) {
        try {
            calls.run();
        } catch (Error e) {
            throw e;
        } catch (Throwable allowed) {
            // A contract has seen it.
        }
    }
}
