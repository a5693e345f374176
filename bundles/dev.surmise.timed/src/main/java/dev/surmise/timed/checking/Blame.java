package dev.surmise.timed.checking;

import dev.surmise.timed.internal.genome.Codec;
import dev.surmise.timed.internal.genome.State;
import dev.surmise.timed.internal.genome.Trace;
import dev.surmise.timed.internal.observation.Meter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds the cause of a failing run. A wrong target or reset shows only some steps later, so the place where the run
 * fails is often innocent. The place at fault is the one where a single change explains the run and most other failing
 * tests, and spoils no passing one.
 */
final class Blame {
    private final Codec codec;
    private final Meter meter;
    private final Map<Boolean, List<Trace>> byPassing;

    private record Scored(Suspects.Suspect suspect, long explained) {}

    Blame(Codec codec, List<Trace> observations, Meter meter) {
        this.codec = codec;
        this.meter = meter;
        byPassing = observations.stream().collect(Collectors.partitioningBy(new State(codec.genome())::passes));
    }

    /** The course must be one that fails. */
    Fault of(Course course) {
        Fault symptom = course.symptom().orElseThrow();
        Trace run = Trace.of(course.happened(), codec.alphabet(), codec.grid());
        List<Scored> scored = new Suspects(codec.asRun(), course, symptom.place())
                .all()
                .takeWhile(suspect -> !meter.isOver())
                .flatMap(suspect -> score(suspect, run).stream())
                .toList();
        long most = scored.stream().mapToLong(Scored::explained).max().orElse(0);
        List<Suspects.Suspect> best = scored.stream()
                .filter(it -> it.explained() == most)
                .map(Scored::suspect)
                .toList();
        Place place = best.isEmpty() || best.stream().anyMatch(it -> it.place().equals(symptom.place()))
                ? symptom.place()
                : best.get(0).place();
        boolean certain = best.size() == 1 && most == traces(false).size() && !meter.isOver();
        return new Fault(
                place,
                symptom.expected(),
                symptom.happened(),
                certain ? best.get(0).remedy() : Optional.empty());
    }

    private Optional<Scored> score(Suspects.Suspect suspect, Trace run) {
        State state = new State(codec.withEdges(suspect.location(), suspect.leaving()));
        return state.passes(run) && traces(true).stream().allMatch(state::passes)
                ? Optional.of(new Scored(
                        suspect, traces(false).stream().filter(state::passes).count()))
                : Optional.empty();
    }

    private List<Trace> traces(boolean passing) {
        return byPassing.getOrDefault(passing, List.of());
    }
}
