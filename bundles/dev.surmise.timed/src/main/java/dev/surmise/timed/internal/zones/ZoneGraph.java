package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Location;
import dev.surmise.timed.internal.genome.Move;
import dev.surmise.timed.internal.genome.Piece;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.observation.Stimulus;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All states that a genome can reach, exactly, with a shortest way to each. */
public final class ZoneGraph {
    /** A fast timer beside a slow one takes a zone for each of its rounds. */
    private static final int MOST_ZONES = 10_000;

    private final Genome genome;
    private final long[][] ceilings;
    private final List<List<Entry>> entries;
    private final Queue<Entry> open = new ArrayDeque<>();
    private final Map<OutputLoops.Firing, Route> firings = new HashMap<>();
    private int zones;

    /** Clock values with which a location is entered, and those at which it then takes inputs. */
    public record Entry(
            int location,
            Zone zone,
            List<Moment> calm,
            @Nullable Route route) {}

    /** One of a location's timeouts firing. */
    public record Shot(int timeout, Moment moment) {}

    public ZoneGraph(Genome genome) {
        this.genome = genome;
        ceilings = genome.ceilings();
        entries = Stream.<List<Entry>>generate(ArrayList::new)
                .limit(genome.size())
                .toList();
        enter(0, Zone.origin(genome.clocks()), null);
        while (!open.isEmpty() && zones < MOST_ZONES + 4 * genome.size()) {
            leave(open.remove());
        }
    }

    /** If not, what was not found may still be reachable. */
    public boolean isComplete() {
        return open.isEmpty();
    }

    public List<Entry> entries(int location) {
        return Collections.unmodifiableList(entries.get(location));
    }

    /** A way that ends with an input, given in a location while the spans hold. They must stay below its constants. */
    public Optional<Route> toInput(int location, int input, List<Span> spans) {
        return entries.get(location).stream()
                .flatMap(entry -> entry.calm().stream()
                        .flatMap(moment -> moment.within(spans).stream())
                        .map(moment -> new Route(entry.route(), moment, input, 0)))
                .findFirst();
    }

    /** A way that ends with a timeout firing. */
    public Optional<Route> toTimeout(int location, int timeout) {
        return Optional.ofNullable(firings.get(new OutputLoops.Firing(location, timeout)));
    }

    /** Which timeout of a location fires first, in each part of some moments. */
    public static List<Shot> shots(Location location, List<Moment> moments) {
        List<Shot> shots = new ArrayList<>();
        List<List<Span>> deadlines = deadlines(location);
        for (Moment moment : moments) {
            for (int index = 0; index < deadlines.size(); index++) {
                for (Moment part : moment.within(deadlines.get(index)).stream().toList()) {
                    for (Moment first : part.beforeAll(deadlines.subList(0, index))) {
                        shots.add(new Shot(index, first));
                    }
                }
            }
        }
        return shots;
    }

    private static List<List<Span>> deadlines(Location location) {
        return location.timeouts().stream()
                .map(timeout -> timeout.deadline().spans())
                .toList();
    }

    private void leave(Entry entry) {
        Location location = genome.location(entry.location());
        for (Shot shot : shots(location, Moment.urgent(entry.zone(), entry.calm()))) {
            Route route = take(
                    entry,
                    shot.moment(),
                    Stimulus.NO_INPUT,
                    location.timeout(shot.timeout()).move());
            firings.putIfAbsent(new OutputLoops.Firing(entry.location(), shot.timeout()), route);
        }
        for (int input = 0; input < genome.inputs(); input++) {
            for (Piece edge : location.rule(input).edges()) {
                for (Moment moment : entry.calm()) {
                    for (Moment part : moment.within(edge.guard()).stream().toList()) {
                        take(entry, part, input, edge.move());
                    }
                }
            }
        }
    }

    private Route take(Entry entry, Moment moment, int input, Move move) {
        Route route = new Route(entry.route(), moment, input, move.resets());
        enter(move.targetFrom(entry.location()), moment.zone().reset(move.resets()), route);
        return route;
    }

    private void enter(int location, Zone exact, @Nullable Route route) {
        Zone zone = exact.blurred(ceilings[location]);
        List<Entry> known = entries.get(location);
        if (known.stream().noneMatch(entry -> entry.zone().includes(zone))) {
            Entry entry = new Entry(location, zone, Moment.calm(zone, deadlines(genome.location(location))), route);
            known.add(entry);
            open.add(entry);
            zones++;
        }
    }
}
