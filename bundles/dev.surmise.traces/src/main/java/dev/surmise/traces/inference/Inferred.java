package dev.surmise.traces.inference;

import static dev.surmise.core.Words.count;

import dev.surmise.core.Printable;
import dev.surmise.core.Words;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A state machine, and what is known of it.
 *
 * @param heldOut how the same search did on traces that it had not seen
 * @param misjudged the traces whose label the machine contradicts, each distinct one once
 * @param traces how many traces there were
 * @param maxStates how many states were asked for at most
 */
public record Inferred(
        StateMachine machine, Ending ending, Accuracy heldOut, List<Trace> misjudged, int traces, int maxStates) {
    private static final int WEAK = 2;
    private static final int READABLE = 30;
    private static final int MOST_LISTED = 5;

    public Inferred {
        misjudged = List.copyOf(misjudged);
    }

    /** The edges that good traces took at most twice. */
    public List<StateMachine.Edge> weakEdges() {
        return machine.edges().stream()
                .filter(edge -> edge.traffic().orElse(0) <= WEAK)
                .toList();
    }

    /** Sentences for the user. */
    public List<String> report() {
        List<String> lines = new ArrayList<>();
        lines.add("Inferred " + count(machine.states().size(), "state") + " and "
                + count(machine.edges().size(), "edge") + " from " + count(traces, "trace") + ".");
        if (ending != Ending.SETTLED) {
            lines.add("The search "
                    + (ending == Ending.CANCELLED ? "was stopped early," : "reached its limit of time or effort")
                    + " before its score had settled, so a better machine may exist.");
        }
        lines.addAll(accuracy());
        if (!misjudged.isEmpty()) {
            lines.add("It contradicts the label of " + count(misjudged.size(), "distinct trace") + ": "
                    + some(misjudged, trace -> trace.origin().of(0)) + ".");
        }
        List<StateMachine.Edge> weakEdges = weakEdges();
        if (!weakEdges.isEmpty()) {
            lines.add(count(weakEdges.size(), "edge") + (weakEdges.size() == 1 ? " was" : " were")
                    + " taken at most twice: " + some(weakEdges, edge -> edge.event() + " from " + edge.from()) + ".");
        }
        if (machine.states().size() > maxStates) {
            lines.add("No machine of at most " + count(maxStates, "state") + " was found that agrees with the labels.");
        } else if (machine.states().size() > READABLE && !heldOut.isChance() && maxStates == Integer.MAX_VALUE) {
            lines.add("Whatever a system counts, such as the depth of a stack, takes a state for each count. "
                    + "For an overview with less detail, limit the number of states, as with --max-states 10.");
        }
        return lines;
    }

    private List<String> accuracy() {
        if (heldOut.good() + heldOut.bad() == 0) {
            return List.of(
                    "Its accuracy is unknown, since there were too few traces, or too little time, to hold some out.");
        }
        List<String> parts = new ArrayList<>();
        if (heldOut.good() > 0) {
            parts.add("accepted " + share(heldOut.goodRight(), heldOut.good(), "good"));
        }
        if (heldOut.bad() > 0) {
            parts.add("rejected " + share(heldOut.badRight(), heldOut.bad(), "bad"));
        }
        String line = "On traces that it had not seen, the same search " + String.join(" and ", parts) + ".";
        if (heldOut.isChance()) {
            return List.of(
                    line,
                    "That is hardly better than guessing. The labels may not depend on the order of events, or there are too few traces.");
        }
        return heldOut.bad() > 0
                ? List.of(line)
                : List.of(line, "None of them was bad, so nothing shows whether it accepts too much.");
    }

    private static String share(long right, long all, String label) {
        // Rounded down, so that only a perfect score reads as 100%.
        return String.format(Locale.ROOT, "%,d of %,d %s (%d%%)", right, all, label, 100 * right / all);
    }

    private static <T> String some(List<T> items, Function<T, String> words) {
        return Printable.visible(Words.list(items.stream().map(words).toList(), MOST_LISTED, "and"));
    }
}
