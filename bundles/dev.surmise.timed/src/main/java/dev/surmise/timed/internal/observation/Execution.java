package dev.surmise.timed.internal.observation;

import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.worker.SystemFailure;
import java.util.ArrayList;
import java.util.List;

/** One test, run against something that answers: the system itself, or what it has answered before. */
abstract class Execution {
    static final int QUIET = -1;

    /** Far more than a real burst. */
    private static final int FLOOD = 1000;

    private static final int FLOOD_SHOWN = 5;

    private final Trace.Builder events = new Trace.Builder();
    private final int mostSteps;
    private long now;
    private int steps;
    private boolean cutShort;

    /** The test is cut short after so many inputs and time-outs, but the last input may still show its effect. */
    Execution(int mostSteps) {
        this.mostSteps = mostSteps;
    }

    /** Waits until a time at most, reports how far it got to {@link #advanceTo}, and returns the output or QUIET. */
    abstract int await(long until) throws SystemFailure;

    abstract void input(int input) throws SystemFailure;

    final long now() {
        return now;
    }

    final boolean wasCutShort() {
        return cutShort;
    }

    final void advanceTo(long time) {
        now = time;
    }

    final Trace run(List<Stimulus> test) throws FailedTest {
        long until = 0;
        try {
            boolean drained = false;
            for (Stimulus stimulus : test) {
                until = now + stimulus.delay();
                watch(until, Math.max(1, Math.min(stimulus.instants(), mostSteps - steps)));
                cutShort = steps > mostSteps || (steps == mostSteps && stimulus.hasInput());
                until = now;
                drained = cutShort || !stimulus.hasInput();
                if (cutShort) {
                    break;
                } else if (stimulus.hasInput()) {
                    steps++;
                    events.add(now, stimulus.input());
                    input(stimulus.input());
                }
            }
            if (!drained) {
                watch(now, 1);
            }
            return events.end(now);
        } catch (SystemFailure failure) {
            Trace run = events.end(failure.kind() == SystemFailure.Kind.FLOOD ? now : until);
            throw new FailedTest(failure, List.of(run));
        }
    }

    private void watch(long limit, int mostInstants) throws SystemFailure {
        long until = limit;
        int instants = 0;
        List<Integer> burst = new ArrayList<>();
        long burstTime = now;
        try {
            for (int output = await(until); output != QUIET; output = await(until)) {
                if (now > burstTime) {
                    record(burst, burstTime);
                    burstTime = now;
                    steps++;
                    until = ++instants >= mostInstants ? now : until;
                }
                burst.add(output);
                if (burst.size() > FLOOD) {
                    burst.subList(FLOOD_SHOWN, burst.size()).clear();
                    throw new SystemFailure(
                            SystemFailure.Kind.FLOOD,
                            "The system showed more than " + FLOOD + " outputs with no time in between.");
                }
            }
        } finally {
            record(burst, burstTime);
        }
    }

    private void record(List<Integer> burst, long time) {
        burst.forEach(output -> events.add(time, ~output));
        burst.clear();
    }
}
