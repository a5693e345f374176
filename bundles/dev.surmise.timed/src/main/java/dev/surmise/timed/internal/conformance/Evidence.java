package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Burst;
import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Where the observations have been in a hypothesis. What few have touched is likeliest to be wrong. */
final class Evidence {
    /** Any more says no more. */
    private static final int PLENTY = 200;

    private final Map<Slot, List<Use>> uses = new HashMap<>();

    /**
     * A state that was given an input, or showed an output, after a delay.
     *
     * @param greeting the outputs of the last edge that had any or led into the location
     */
    record Use(State state, long delay, Burst greeting) {}

    /** An input, or else the complement of a timeout, in a location. */
    private record Slot(int location, int trigger) {}

    Evidence(Genome genome, List<Trace> observations) {
        State state = new State(genome);
        for (int i = observations.size() - 1; i >= 0; i--) {
            Trace trace = observations.get(i);
            state.restart();
            Burst greeting = Burst.EMPTY;
            for (int position = 0; position >= 0 && position < trace.length() - 1; ) {
                state.settle(trace.time(position));
                int trigger = trace.isInput(position) ? trace.action(position) : ~state.nextTimeout();
                List<Use> known = uses.computeIfAbsent(new Slot(state.location(), trigger), slot -> new ArrayList<>());
                if (known.size() < PLENTY) {
                    known.add(new Use(state.copy(), trace.time(position) - state.now(), greeting));
                }
                int from = state.location();
                Burst shown = trace.burst(trace.isInput(position) ? position + 1 : position, trace.time(position));
                position = state.step(trace, position);
                greeting = state.location() == from && shown.length() == 0 ? greeting : shown;
            }
        }
    }

    int uses(int location, int input, Predicate<Use> counts) {
        return (int) usesOf(location, input).stream().filter(counts).count();
    }

    /** The newest first. */
    List<Use> usesOf(int location, int input) {
        return uses.getOrDefault(new Slot(location, input), List.of());
    }

    int timeouts(int location, int timeout) {
        return timeout == State.NO_TIMEOUT ? 0 : uses(location, ~timeout, use -> true);
    }
}
