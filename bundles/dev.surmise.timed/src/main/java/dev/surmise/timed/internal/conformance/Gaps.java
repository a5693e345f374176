package dev.surmise.timed.internal.conformance;

import dev.surmise.timed.internal.genome.Genome;
import dev.surmise.timed.internal.genome.Span;
import dev.surmise.timed.internal.observation.Stimulus;
import dev.surmise.timed.internal.zones.Route;
import dev.surmise.timed.internal.zones.ZoneGraph;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reaches, by zones, what sampled walks did not: narrow guards, and edges that need just the right clock values. */
final class Gaps {
    private final Genome genome;
    private final Pace pace;
    private @Nullable ZoneGraph zones;
    private int untested;

    /** A walk, and the step after it that is to be tested. */
    record Approach(Walk walk, Stimulus step) {}

    Gaps(Genome genome, Pace pace) {
        this.genome = genome;
        this.pace = pace;
    }

    /** How many of the things asked for may be reachable, but not within the horizon or the search's limit. */
    int untested() {
        return untested;
    }

    Optional<Approach> toInput(int location, int input, List<Span> spans) {
        return approach(zones().toInput(location, input, spans));
    }

    Optional<Approach> toTimeout(int location, int timeout) {
        return approach(zones().toTimeout(location, timeout));
    }

    private Optional<Approach> approach(Optional<Route> route) {
        Optional<List<Stimulus>> test =
                route.map(Route::test).filter(steps -> steps.stream().allMatch(it -> it.delay() <= pace.horizon()));
        untested += test.isEmpty() && (route.isPresent() || !zones().isComplete()) ? 1 : 0;
        return test.filter(steps -> !steps.isEmpty())
                .map(steps -> new Approach(
                        Walk.start(genome).then(steps.subList(0, steps.size() - 1)), steps.get(steps.size() - 1)));
    }

    private ZoneGraph zones() {
        if (zones == null) {
            zones = new ZoneGraph(genome);
        }
        return zones;
    }
}
