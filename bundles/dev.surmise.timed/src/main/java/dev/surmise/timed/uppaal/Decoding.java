package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.Problem.Range;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Bound.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a timed edge as firing once its lower bounds hold, and drops the invariants. Then it proves, location by
 * location, that UPPAAL has no other choice: time cannot pass, this edge is enabled, and no other is.
 */
final class Decoding {
    private final Ranges ranges;
    private final Set<String> blockingInputs;
    private final boolean knowsUrgency;
    private final List<Problem> warnings = new ArrayList<>();
    private final Set<String> noted = new HashSet<>();

    /** @param blockingInputs those whose sender waits in UPPAAL until an edge takes them */
    Decoding(List<Location> locations, String initial, List<String> clocks, Set<String> blockingInputs) {
        ranges = new Ranges(locations, initial, clocks);
        this.blockingInputs = blockingInputs;
        knowsUrgency =
                locations.stream().anyMatch(it -> it.urgent() || !it.invariant().isEmpty());
    }

    List<Problem> warnings() {
        return warnings;
    }

    /** The location, with the invariants of its inputs' targets in their guards. */
    Location check(Location location) throws BadInputException {
        Optional<Guard> reached = ranges.in(location);
        if (reached.isEmpty()) {
            return location;
        }
        Guard values = reached.get();
        if (onlyPermitsAnOutput(location)) {
            Transition output = location.timed().get(0);
            warn(
                    "uppaal.earliest",
                    output.place(),
                    "No invariant says when the " + output.title()
                            + " is taken, and UPPAAL may delay it for ever. It is imported as firing as soon as "
                            + spell(output.earliest()) + ". If the environment sends it, name it as an input.");
        } else {
            checkTimers(location, values);
        }
        checkInputs(location, values);
        return location.with(location.leaving().stream()
                .map(it -> it.isTimed()
                        ? it
                        : it.when(Stream.concat(
                                        it.guard().stream(),
                                        ranges.enabling(it).stream()
                                                .filter(bound ->
                                                        !values.and(it.guard()).implies(bound)))
                                .toList()))
                .toList());
    }

    /** A template that never forces anything has only guards to say when an output comes. */
    private boolean onlyPermitsAnOutput(Location location) {
        List<Transition> timed = location.timed();
        return !knowsUrgency
                && timed.size() == 1
                && timed.get(0).output().isPresent()
                && !timed.get(0).earliest().isEmpty()
                && Guard.of(timed.get(0).guard()).uppers().isEmpty();
    }

    private void checkTimers(Location location, Guard values) throws BadInputException {
        List<Transition> timed = location.timed();
        List<List<Bound>> deadlines = timed.stream().map(Transition::earliest).toList();
        for (int i = 0; i < timed.size(); i++) {
            for (Guard firing : values.and(deadlines.get(i)).without(deadlines.subList(0, i))) {
                checkFiring(location, timed.get(i), firing);
            }
        }
        for (Guard calm : values.without(deadlines)) {
            if (location.urgent() || limits(location).anyMatch(limit -> calm.meets(List.of(limit)))) {
                throw refusal(
                        "uppaal.deadline",
                        location.place(),
                        "The "
                                + (location.urgent() ? "urgency" : "invariant") + " of " + location.name()
                                + " may stop time when no output is due. Surmise cannot force an input.");
            }
        }
    }

    private void checkFiring(Location location, Transition timer, Guard firing) throws BadInputException {
        if (!location.urgent() && limits(location).noneMatch(firing::implies)) {
            throw refusal(
                    "uppaal.unforced",
                    timer.place(),
                    "The " + timer.title()
                            + " is not tied to one instant: no invariant or urgency stops time as soon as its guard holds."
                            + timer.output()
                                    .map(it -> " If the environment sends " + it + ", name it as an input.")
                                    .orElse(""));
        }
        List<List<Bound>> alike = new ArrayList<>();
        for (Transition other : location.timed()) {
            if (other.effect().equals(timer.effect())) {
                alike.add(ranges.enabling(other));
            } else if (firing.meets(ranges.enabling(other))) {
                throw choice(timer, other);
            }
        }
        if (!firing.without(alike).isEmpty()) {
            throw refusal(
                    "uppaal.blocked",
                    timer.place(),
                    "When the " + timer.title() + " is due, its guard or the invariant of " + timer.to()
                            + " may block it.");
        }
        location.inputs().stream()
                .filter(input -> firing.meets(ranges.enabling(input)))
                .findFirst()
                .ifPresent(
                        input -> note(
                                "uppaal.same-instant",
                                input.place(),
                                "UPPAAL can take the " + input.title()
                                        + " at the instant when a timed edge is due. Here and elsewhere, Surmise takes the timed edge first."));
    }

    private void checkInputs(Location location, Guard values) throws BadInputException {
        Map<String, List<Transition>> byInput = new HashMap<>();
        for (Transition input : location.inputs()) {
            List<Transition> rivals = byInput.computeIfAbsent(input.input().orElseThrow(), key -> new ArrayList<>());
            Guard enabled = values.and(ranges.enabling(input));
            for (Transition rival : rivals) {
                if (!rival.effect().equals(input.effect()) && enabled.meets(ranges.enabling(rival))) {
                    throw choice(rival, input);
                }
            }
            rivals.add(input);
        }
        for (String input : noted.contains("uppaal.ignored") ? Set.<String>of() : blockingInputs) {
            List<List<Bound>> busy = Stream.concat(
                            location.timed().stream().map(Transition::earliest),
                            byInput.getOrDefault(input, List.of()).stream().map(ranges::enabling))
                    .toList();
            if (!values.without(busy).isEmpty()) {
                note(
                        "uppaal.ignored",
                        location.place(),
                        "In " + location.name() + ", there may be no edge for " + input
                                + "?, and UPPAAL makes its sender wait. Here and elsewhere, Surmise ignores such an input.");
            }
        }
    }

    /** For each part of the invariant, the bound from which on it stops time. */
    private static Stream<Bound> limits(Location location) {
        return location.invariant().stream().map(it -> new Bound(it.clock(), Relation.AT_LEAST, it.constant()));
    }

    private static BadInputException choice(Transition first, Transition second) {
        return refusal(
                "uppaal.nondeterministic",
                second.place(),
                "The " + second.title() + " and the edge in line "
                        + first.place().orElseThrow().line()
                        + " may both be enabled. Surmise has no nondeterministic choice.");
    }

    private static String spell(List<Bound> bounds) {
        return bounds.stream()
                .map(it -> it.clock() + " " + it.relation().symbol() + " " + it.constant())
                .collect(Collectors.joining(" and "));
    }

    private static BadInputException refusal(String code, Optional<Range> place, String message) {
        return UppaalXml.refusal(code, place.orElseThrow(), message);
    }

    /** A difference in the rules, which is told once. */
    private void note(String code, Optional<Range> place, String message) {
        if (noted.add(code)) {
            warn(code, place, message);
        }
    }

    private void warn(String code, Optional<Range> place, String message) {
        warnings.add(new Problem(Problem.Severity.WARNING, code, message, place));
    }
}
