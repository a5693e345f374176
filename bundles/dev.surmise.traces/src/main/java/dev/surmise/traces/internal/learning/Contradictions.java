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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds pairs of traces that no machine can both agree with. */
public final class Contradictions {
    private static final int MOST_SHOWN = 10;

    /** The bad or failed trace, and the one that it contradicts. */
    private record Pair(Tally contra, Tally pro) {
        Tally weaker() {
            return pro.copies() < contra.copies() ? pro : contra;
        }

        String describe() {
            Origin one = contra.trace().origin();
            Origin other = pro.trace().origin();
            int last = contra.trace().length() - 1;
            return contra.trace().label() == Label.BAD
                    ? "The same trace is good at " + other.of(0) + " and bad at " + one.of(0) + "."
                    : "After the same events, the next one fails at " + one.of(last) + " and is allowed at "
                            + other.of(last) + ".";
        }
    }

    private Contradictions() {}

    /**
     * Leaves out the less repeated trace of each pair.
     *
     * @param traces in {@link Tally#ORDER}
     * @throws BadInputException naming both places of each pair, if more would have to go than are allowed to
     */
    public static List<Tally> resolve(List<Tally> traces, long allowed) throws BadInputException {
        List<Pair> first = pairs(traces);
        List<Tally> kept = traces;
        for (List<Pair> pairs = first; !pairs.isEmpty(); pairs = pairs(kept)) {
            Set<Tally> dropped = pairs.stream().map(Pair::weaker).collect(Collectors.toSet());
            kept = kept.stream().filter(tally -> !dropped.contains(tally)).toList();
            if (Tally.copies(traces) - Tally.copies(kept) > allowed) {
                throw refusal(first, allowed);
            }
        }
        return kept;
    }

    private static BadInputException refusal(List<Pair> pairs, long allowed) {
        String more = pairs.size() > MOST_SHOWN ? "There are " + pairs.size() + " such pairs in all. " : "";
        String advice = "Correct the labels, or allow a " + (allowed > 0 ? "larger " : "") + "share of wrong labels.";
        return new BadInputException(
                Stream.concat(pairs.stream().limit(MOST_SHOWN).map(Pair::describe), Stream.of(more + advice))
                        .map(line -> Problem.error("contradictory-labels", line))
                        .toList());
    }

    private static List<Pair> pairs(List<Tally> traces) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < traces.size(); i++) {
            Tally tally = traces.get(i);
            Optional<Tally> opponent = switch (tally.trace().label()) {
                case GOOD -> Optional.empty();
                case BAD -> goodTwin(traces, i);
                case FAILED -> survivor(traces, i);
            };
            opponent.ifPresent(pro -> pairs.add(new Pair(tally, pro)));
        }
        return pairs;
    }

    private static Optional<Tally> goodTwin(List<Tally> traces, int bad) {
        return Optional.of(traces.get(Math.max(0, bad - 1)))
                .filter(other -> other.trace().label() == Label.GOOD
                        && other.trace().compareEvents(traces.get(bad).trace()) == 0);
    }

    /** A trace that gets past the event at which another fails. Those that start with its events stand around it. */
    private static Optional<Tally> survivor(List<Tally> traces, int failed) {
        Trace trace = traces.get(failed).trace();
        for (int i = Math.max(0, failed - 2); i < traces.size(); i++) {
            Trace other = traces.get(i).trace();
            boolean continues = other.sharedPrefix(trace) == trace.length();
            if (continues && i != failed && other.label() != Label.BAD) {
                return Optional.of(traces.get(i));
            } else if (!continues && i > failed) {
                break;
            }
        }
        return Optional.empty();
    }
}
