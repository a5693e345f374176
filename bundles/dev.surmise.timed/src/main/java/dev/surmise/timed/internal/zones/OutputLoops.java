package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/** Finds the cycles of timeouts that a run can go round for ever while no time passes. */
public final class OutputLoops {
    /** A timeout of a location. */
    public record Firing(int location, int timeout) {}

    private record Place(int location, Zone zone) {}

    private record Hop(Firing firing, Place to) {}

    private OutputLoops() {}

    public static List<List<Firing>> of(Genome genome, ZoneGraph zones) {
        Map<Place, List<Hop>> hops = immediateHops(genome, zones);
        Map<Set<Firing>, List<Firing>> loops = new LinkedHashMap<>();
        Set<Place> visited = new HashSet<>();
        dropThoseThatSettle(hops);
        for (Place start : hops.keySet()) {
            List<Place> places = new ArrayList<>();
            List<Firing> firings = new ArrayList<>();
            Place place = start;
            while (visited.add(place)) {
                Hop hop = Objects.requireNonNull(hops.get(place)).stream()
                        .filter(it -> hops.containsKey(it.to()))
                        .findFirst()
                        .orElseThrow();
                places.add(place);
                firings.add(hop.firing());
                place = hop.to();
            }
            if (places.contains(place)) {
                List<Firing> loop = firings.subList(places.indexOf(place), firings.size()).stream()
                        .distinct()
                        .toList();
                loops.putIfAbsent(Set.copyOf(loop), loop);
            }
        }
        return List.copyOf(loops.values());
    }

    private static Map<Place, List<Hop>> immediateHops(Genome genome, ZoneGraph zones) {
        Queue<Place> open = new ArrayDeque<>();
        for (int location = 0; location < genome.size(); location++) {
            zones.entries(location).forEach(entry -> open.add(new Place(entry.location(), entry.zone())));
        }
        Map<Place, List<Hop>> hops = new LinkedHashMap<>();
        while (!open.isEmpty()) {
            hops.computeIfAbsent(open.remove(), place -> {
                Location location = genome.location(place.location());
                List<Hop> next = new ArrayList<>();
                for (ZoneGraph.Shot shot : ZoneGraph.shots(location, Moment.urgent(place.zone(), List.of()))) {
                    Move move = location.timeout(shot.timeout()).move();
                    Place to = new Place(
                            move.targetFrom(place.location()),
                            shot.moment().zone().reset(move.resets()));
                    next.add(new Hop(new Firing(place.location(), shot.timeout()), to));
                    open.add(to);
                }
                return next;
            });
        }
        return hops;
    }

    /** Leaves the places from which some hops go on for ever. */
    private static void dropThoseThatSettle(Map<Place, List<Hop>> hops) {
        Map<Place, List<Place>> sources = new HashMap<>();
        hops.forEach((place, next) -> next.forEach(hop ->
                sources.computeIfAbsent(hop.to(), key -> new ArrayList<>()).add(place)));
        Queue<Place> open = new ArrayDeque<>(hops.keySet());
        while (!open.isEmpty()) {
            Place place = open.remove();
            List<Hop> next = hops.get(place);
            if (next != null && next.stream().noneMatch(hop -> hops.containsKey(hop.to()))) {
                hops.remove(place);
                open.addAll(sources.getOrDefault(place, List.of()));
            }
        }
    }
}
