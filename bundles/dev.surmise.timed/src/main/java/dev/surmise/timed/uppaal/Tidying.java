package dev.surmise.timed.uppaal;

import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Takes out of checked locations what Surmise's rules say anyway. It undoes {@link Encoding}, and keeps any behaviour. */
final class Tidying {
    private final Map<String, Location> locations = new LinkedHashMap<>();
    private final Map<String, String> owners = new HashMap<>();

    private Tidying() {}

    /** The edges, with one action each, of the locations that are left. */
    static Map<String, List<Edge>> of(List<Location> all, String initial) {
        Tidying tidying = new Tidying();
        all.forEach(it -> tidying.locations.put(it.name(), withoutImpliedBounds(it)));
        all.stream().filter(Location::urgent).forEach(it -> tidying.absorbPhases(it, initial));
        Map<String, List<Edge>> edges = new LinkedHashMap<>();
        tidying.locations.values().stream()
                .filter(it -> !tidying.owners.containsKey(it.name()))
                .forEach(it -> edges.put(it.name(), tidying.edges(it)));
        return edges;
    }

    /** No input comes once a timer is due. */
    private static Location withoutImpliedBounds(Location location) {
        List<Bound> implied = alarms(location).map(Bound::negation).distinct().toList();
        return location.with(location.leaving().stream()
                .map(transition -> {
                    List<Bound> guard = new ArrayList<>(transition.guard());
                    implied.stream().filter(guard::contains).forEach(it -> guard.remove(guard.lastIndexOf(it)));
                    return transition.isTimed() ? transition : transition.when(guard);
                })
                .toList());
    }

    /** The bounds of which each alone makes a timer due. */
    private static Stream<Bound> alarms(Location location) {
        return location.timed().stream()
                .map(Transition::earliest)
                .filter(it -> it.size() == 1)
                .map(it -> it.get(0));
    }

    private void absorbPhases(Location owner, String initial) {
        List<Transition> timers =
                owner.timed().stream().takeWhile(it -> !startsPhase(it)).toList();
        List<Transition> starts =
                owner.timed().subList(timers.size(), owner.timed().size());
        boolean arePhases =
                starts.stream().allMatch(it -> startsPhase(it) && !it.to().equals(initial) && wakesFor(timers, it));
        List<List<Transition.Effect>> effects = starts.stream()
                .map(it -> location(it.to()).inputs().stream()
                        .map(Transition::effect)
                        .toList())
                .distinct()
                .toList();
        long guards = starts.stream()
                .map(it -> location(it.to()).inputs().stream()
                        .map(Transition::guard)
                        .toList())
                .distinct()
                .count();
        if (arePhases && effects.size() == 1 && guards == 1) {
            starts.forEach(it -> owners.put(it.to(), owner.name()));
            Stream<Transition> inputs =
                    location(starts.get(0).to()).inputs().stream().map(it -> it.between(owner.name(), it.to()));
            locations.put(
                    owner.name(),
                    owner.with(Stream.concat(inputs, timers.stream()).toList()));
        }
    }

    /** Whether it leads to a location in which time passes, and whose timers only lead back. */
    private boolean startsPhase(Transition start) {
        Location phase = location(start.to());
        return start.onlyMoves()
                && !phase.named()
                && !phase.urgent()
                && phase.timed().stream()
                        .allMatch(it -> it.onlyMoves()
                                && it.to().equals(start.from())
                                && !Guard.of(start.guard()).meets(it.earliest()));
    }

    /** Whether the phase is left before any of these timers is due, or just then. */
    private boolean wakesFor(List<Transition> timers, Transition start) {
        return timers.stream()
                .allMatch(timer -> alarms(location(start.to())).anyMatch(Guard.of(timer.earliest())::implies));
    }

    private List<Edge> edges(Location location) {
        List<Transition> kept = new ArrayList<>();
        for (Transition written : location.leaving()) {
            Transition next = written.between(location.name(), owners.getOrDefault(written.to(), written.to()));
            boolean needless = next.isTimed()
                    ? kept.stream()
                            .anyMatch(it -> it.effect().equals(next.effect())
                                    && it.guard().stream().allMatch(Guard.of(next.earliest())::implies))
                    : next.onlyMoves() && next.to().equals(next.from());
            if (!needless) {
                kept.add(next.isTimed() ? next.when(next.earliest()) : next);
            }
        }
        return kept.stream().map(Transition::edge).toList();
    }

    private Location location(String name) {
        return Objects.requireNonNull(locations.get(name));
    }
}
