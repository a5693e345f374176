package dev.surmise.traces.machines;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/** Small machines with missing edges and unreachable states. */
public final class RandomMachines {
    private RandomMachines() {}

    public static StateMachine of(Random random, List<String> names, List<String> events) {
        List<StateMachine.Edge> edges = new ArrayList<>();
        for (String from : names) {
            for (String event : events) {
                if (random.nextInt(5) > 0) {
                    edges.add(new StateMachine.Edge(
                            from,
                            event,
                            names.get(random.nextInt(names.size())),
                            random.nextBoolean() ? OptionalLong.of(random.nextInt(1000)) : OptionalLong.empty()));
                }
            }
        }
        return new StateMachine(
                names.get(random.nextInt(names.size())),
                names.stream()
                        .map(it -> new StateMachine.State(it, random.nextBoolean()))
                        .toList(),
                edges);
    }
}
