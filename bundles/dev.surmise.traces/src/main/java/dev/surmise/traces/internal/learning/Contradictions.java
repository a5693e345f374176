package dev.surmise.traces.internal.learning;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds traces that no machine can both agree with. */
public final class Contradictions {
    private static final int MOST_SHOWN = 10;

    private Contradictions() {}

    /**
     * Refuses contradictory labels, and names both places of each.
     *
     * @param traces in {@link Tally#ORDER}
     */
    public static void refuse(List<Tally> traces) throws BadInputException {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < traces.size(); i++) {
            Trace trace = traces.get(i).trace();
            if (trace.label() == Label.GOOD) {
                twin(traces, i)
                        .ifPresent(bad -> found.add(
                                "The same trace is good at " + trace.origin().of(0) + " and bad at "
                                        + bad.origin().of(0) + "."));
            } else if (trace.label() == Label.FAILED) {
                int last = trace.length() - 1;
                survivor(traces, i)
                        .ifPresent(other -> found.add("After the same events, one fails at "
                                + trace.origin().of(last) + " and is allowed at "
                                + other.origin().of(last) + "."));
            }
        }
        if (found.isEmpty()) {
            return;
        }
        List<String> lines = new ArrayList<>(found.subList(0, Math.min(found.size(), MOST_SHOWN)));
        lines.add((found.size() > MOST_SHOWN ? "There are " + (found.size() - MOST_SHOWN) + " more such pairs. " : "")
                + "Correct the labels, or allow a share of wrong labels.");
        throw new BadInputException(lines.stream()
                .map(line -> Problem.error("contradictory-labels", line))
                .toList());
    }

    private static Optional<Trace> twin(List<Tally> traces, int good) {
        return good + 1 == traces.size()
                ? Optional.empty()
                : Optional.of(traces.get(good + 1).trace())
                        .filter(next -> next.label() == Label.BAD
                                && next.compareEvents(traces.get(good).trace()) == 0);
    }

    /** A trace that gets past the event at which another fails. Those that start with its events stand around it. */
    private static Optional<Trace> survivor(List<Tally> traces, int failed) {
        Trace trace = traces.get(failed).trace();
        for (int i = Math.max(0, failed - 2); i < traces.size(); i++) {
            Trace other = traces.get(i).trace();
            boolean continues = other.sharedPrefix(trace) == trace.length();
            if (continues && i != failed && other.label() != Label.BAD) {
                return Optional.of(other);
            } else if (!continues && i > failed) {
                break;
            }
        }
        return Optional.empty();
    }
}
