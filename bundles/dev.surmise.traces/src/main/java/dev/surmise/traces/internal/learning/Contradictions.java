package dev.surmise.traces.internal.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Origin;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds pairs of traces that no machine can both agree with. */
public final class Contradictions {
    private static final int MOST_SHOWN = 10;

    /** The bad or failed trace, and those that it contradicts. */
    private record Pair(Tally contra, List<Tally> pro) {
        Stream<Tally> weaker() {
            return Tally.copies(pro) < contra.copies() ? pro.stream() : Stream.of(contra);
        }

        String describe() {
            Origin one = contra.trace().origin();
            Origin other = pro.get(0).trace().origin();
            int last = contra.trace().length() - 1;
            return contra.trace().label() == Label.BAD
                    ? "The same trace is good at " + other.of(0) + " and bad at " + one.of(0) + "."
                    : "After the same events, the next one fails at " + one.of(last) + " and is allowed at "
                            + other.of(last) + ".";
        }
    }

    private Contradictions() {}

    /**
     * Leaves out the less repeated side of each pair, and the bad traces that a failed one implies.
     *
     * @param traces in {@link Tally#ORDER}
     * @throws BadInputException naming both places of each pair, if more would have to go than are allowed to
     */
    public static List<Tally> resolve(List<Tally> traces, long allowed) throws BadInputException {
        List<Pair> first = pairs(traces);
        List<Tally> kept = traces;
        for (List<Pair> pairs = first; !pairs.isEmpty(); pairs = pairs(kept)) {
            Set<Tally> dropped = pairs.stream().flatMap(Pair::weaker).collect(Collectors.toSet());
            kept = kept.stream().filter(tally -> !dropped.contains(tally)).toList();
            if (Tally.copies(traces) - Tally.copies(kept) > allowed) {
                throw refusal(first, Tally.copies(traces));
            }
        }
        return withoutImplied(kept);
    }

    private static BadInputException refusal(List<Pair> pairs, long traces) {
        String more = pairs.size() > MOST_SHOWN ? "There are " + pairs.size() + " such pairs in all. " : "";
        long wrong =
                Tally.copies(pairs.stream().flatMap(Pair::weaker).distinct().toList());
        String advice =
                "Correct the labels, or allow a share of wrong labels of at least " + (100 * wrong / traces + 1) + "%.";
        return new BadInputException(
                Stream.concat(pairs.stream().limit(MOST_SHOWN).map(Pair::describe), Stream.of(more + advice))
                        .map(line -> Problem.error("contradictory-labels", line))
                        .toList());
    }

    private static List<Pair> pairs(List<Tally> traces) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < traces.size(); i++) {
            Tally tally = traces.get(i);
            List<Tally> opponents = switch (tally.trace().label()) {
                case GOOD -> List.of();
                case BAD -> goodTwin(traces, i).stream().toList();
                case FAILED ->
                    continuing(traces, i)
                            .filter(other -> other.trace().label() != Label.BAD)
                            .toList();
            };
            if (!opponents.isEmpty()) {
                pairs.add(new Pair(tally, opponents));
            }
        }
        return pairs;
    }

    /** Where bad traces count as traffic, these would keep the edge that has failed. */
    private static List<Tally> withoutImplied(List<Tally> traces) {
        Set<Tally> implied = IntStream.range(0, traces.size())
                .filter(i -> traces.get(i).trace().label() == Label.FAILED)
                .boxed()
                .flatMap(i -> continuing(traces, i))
                .collect(Collectors.toSet());
        return implied.isEmpty()
                ? traces
                : traces.stream().filter(tally -> !implied.contains(tally)).toList();
    }

    private static Optional<Tally> goodTwin(List<Tally> traces, int bad) {
        return Optional.of(traces.get(Math.max(0, bad - 1)))
                .filter(other -> other.trace().label() == Label.GOOD
                        && other.trace().compareEvents(traces.get(bad).trace()) == 0);
    }

    /** The other traces that start with all events of a failed one. They stand around it. */
    private static Stream<Tally> continuing(List<Tally> traces, int failed) {
        Trace trace = traces.get(failed).trace();
        Predicate<Tally> continues = other -> other.trace().sharedPrefix(trace) == trace.length();
        return Stream.concat(
                traces.subList(Math.max(0, failed - 2), failed).stream().filter(continues),
                traces.subList(failed + 1, traces.size()).stream().takeWhile(continues));
    }
}
