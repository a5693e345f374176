package dev.surmise.contracts.internal.study;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.exploring.Observation;
import dev.surmise.contracts.internal.exploring.Routine;
import dev.surmise.contracts.internal.exploring.Runner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Runs a method with each planted fault, on calls in which the fault changes a value. */
final class FaultTrial {
    private static final int CALLS_FOR_A_FAULT = 8;

    private final Map<Integer, Candidates> byFault = new TreeMap<>();
    private final Random random;

    /**
     * A call that a fault has spoilt.
     *
     * @param sound the same without the fault
     */
    record Spoilt(Observation sound, Call call) {}

    private static final class Candidates {
        private final List<Observation> calls = new ArrayList<>();
        private int offers;
    }

    FaultTrial(Random random) {
        this.random = random;
    }

    /** The first place goes to the shortest test, and the others by lot. */
    void offer(Observation seen) {
        for (int fault = seen.infected().nextSetBit(0);
                fault >= 0;
                fault = seen.infected().nextSetBit(fault + 1)) {
            Candidates known = byFault.computeIfAbsent(fault, unused -> new Candidates());
            int place = random.nextInt(++known.offers);
            if (known.calls.size() < CALLS_FOR_A_FAULT) {
                known.calls.add(seen);
            } else if (seen.step() < known.calls.get(0).step()) {
                known.calls.set(0, seen);
            } else if (place > 0 && place < CALLS_FOR_A_FAULT) {
                known.calls.set(place, seen);
            }
        }
    }

    /** Only the faults that show in the state, the result or the exception, each with its shortest tests first. */
    Map<Integer, List<Spoilt>> run(Lab lab, Routine routine, long work) {
        Map<Integer, List<Spoilt>> spoilt = new TreeMap<>();
        long end = lab.runner().work() + work;
        Set<Integer> crashing = new HashSet<>();
        for (int turn = 0; turn < CALLS_FOR_A_FAULT; turn++) {
            for (Map.Entry<Integer, Candidates> fault : byFault.entrySet()) {
                if (turn < fault.getValue().calls.size()
                        && !crashing.contains(fault.getKey())
                        && lab.runner().work() < end
                        && !lab.isStopping()) {
                    Observation sound = fault.getValue().calls.get(turn);
                    Runner.Ending ending = lab.runner()
                            .observe(sound.test(), routine, sound.step(), fault.getKey(), seen -> {
                                if (seen.fingerprint(routine.parameters()) != sound.fingerprint(routine.parameters())) {
                                    spoilt.computeIfAbsent(fault.getKey(), unused -> new ArrayList<>())
                                            .add(new Spoilt(sound, seen.call()));
                                }
                            });
                    ending.crashed().ifPresent(step -> crashing.add(fault.getKey()));
                }
            }
        }
        spoilt.values()
                .forEach(calls ->
                        calls.sort(Comparator.comparingInt(it -> it.sound().step())));
        return spoilt;
    }
}
