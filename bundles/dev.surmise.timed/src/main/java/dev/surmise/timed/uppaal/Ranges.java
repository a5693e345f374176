package dev.surmise.timed.uppaal;

import dev.surmise.timed.automata.Bound;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The range that each clock can have in each location, under UPPAAL's rules. The ranges may be too wide, never too narrow. */
final class Ranges {
    private final Map<String, Location> locations = new HashMap<>();
    private final Map<String, Guard> entries = new HashMap<>();

    Ranges(List<Location> all, String initial, List<String> clocks) {
        all.forEach(it -> locations.put(it.name(), it));
        entries.put(initial, Guard.TRUE.afterResets(clocks));
        Set<String> open = new LinkedHashSet<>(List.of(initial));
        while (!open.isEmpty()) {
            Location location = location(open.iterator().next());
            open.remove(location.name());
            Guard here = in(location).orElseThrow();
            for (Transition transition : location.leaving()) {
                Guard values = here.and(enabling(transition));
                if (!values.isEmpty() && widen(transition.to(), values.afterResets(transition.resets()))) {
                    open.add(transition.to());
                }
            }
        }
    }

    /** Empty if no run gets there. */
    Optional<Guard> in(Location location) {
        boolean instant = location.urgent()
                || location.invariant().stream().anyMatch(it -> it.constant().isZero());
        return Optional.ofNullable(entries.get(location.name()))
                .map(entry -> instant ? entry : Guard.of(entry.lowers()))
                .map(values -> values.and(location.invariant()));
    }

    /** UPPAAL takes an edge only if the invariant of its target will hold. */
    List<Bound> enabling(Transition transition) {
        Stream<Bound> ahead = location(transition.to()).invariant().stream()
                .filter(it -> !transition.resets().contains(it.clock()));
        return Stream.concat(transition.guard().stream(), ahead).toList();
    }

    private boolean widen(String target, Guard values) {
        Guard known = entries.get(target);
        if (known != null && known.bounds().stream().allMatch(values::implies)) {
            return false;
        }
        entries.put(target, known == null ? values : known.around(values));
        return true;
    }

    private Location location(String name) {
        return Objects.requireNonNull(locations.get(name));
    }
}
