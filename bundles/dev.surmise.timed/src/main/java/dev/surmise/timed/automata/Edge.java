package dev.surmise.timed.automata;

import java.util.List;
import java.util.Optional;

/**
 * A step between two locations. An input triggers it, or else time does, as soon as the guard holds. Its outputs all
 * follow at once, in order. With neither an input nor an output, it is a silent time-out.
 *
 * @param guard all of these must hold; without an input, each is a {@code >=}
 */
public record Edge(
        String from, Optional<String> input, List<String> outputs, List<Bound> guard, List<String> resets, String to) {
    public Edge {
        outputs = List.copyOf(outputs);
        guard = List.copyOf(guard);
        resets = List.copyOf(resets);
        if (input.isEmpty() && guard.stream().anyMatch(bound -> bound.relation() != Bound.Relation.AT_LEAST)) {
            throw new IllegalArgumentException((outputs.isEmpty() ? "A silent time-out" : "An output")
                    + " fires as soon as it may, so its guard can use only >=.");
        }
    }

    public Edge withGuard(List<Bound> other) {
        return new Edge(from, input, outputs, other, resets, to);
    }

    public boolean isSilent() {
        return input.isEmpty() && outputs.isEmpty();
    }
}
