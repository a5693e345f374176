package dev.surmise.timed.internal.zones;

import dev.surmise.timed.internal.genome.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Clock values at which something can happen in a location, and the conditions that carve them out of those with which
 * it was entered.
 */
public record Moment(Zone zone, List<Span> conditions, Wait waited) {
    /** How long ago the location was entered. */
    public enum Wait {
        NONE,
        SOME,
        ANY
    }

    public Optional<Moment> within(List<Span> spans) {
        return zone.within(spans)
                .map(part -> new Moment(
                        part, Stream.concat(conditions.stream(), spans.stream()).toList(), waited));
    }

    /** The parts in which at least one of these lower bounds is not yet reached. They do not overlap. */
    public Stream<Moment> before(List<Span> deadline) {
        return IntStream.range(0, deadline.size()).boxed().flatMap(missed -> {
            List<Span> spans = new ArrayList<>(deadline.subList(0, missed));
            spans.add(new Span(
                    deadline.get(missed).clock(), 0, deadline.get(missed).from()));
            return within(spans).stream();
        });
    }

    /** The parts in which none of these deadlines has come. */
    public List<Moment> beforeAll(List<List<Span>> deadlines) {
        List<Moment> parts = List.of(this);
        for (List<Span> deadline : deadlines) {
            parts = parts.stream().flatMap(part -> part.before(deadline)).toList();
        }
        return parts;
    }

    /** When inputs can come, after entering with these values: until the first deadline. */
    public static List<Moment> calm(Zone entry, List<List<Span>> deadlines) {
        return new Moment(entry.later(), List.of(), Wait.ANY).beforeAll(deadlines);
    }

    /** When a timeout may fire: on entry, or one tick after a calm moment. */
    public static List<Moment> urgent(Zone entry, List<Moment> calm) {
        return Stream.concat(
                        Stream.of(new Moment(entry, List.of(), Wait.NONE)),
                        calm.stream().map(Moment::oneTickLater))
                .toList();
    }

    private Moment oneTickLater() {
        return new Moment(
                zone.oneTickLater(),
                conditions.stream()
                        .map(it -> new Span(it.clock(), it.from() + 1, it.to() == Span.FOREVER ? it.to() : it.to() + 1))
                        .toList(),
                Wait.SOME);
    }
}
