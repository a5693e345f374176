package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the original does with strings that nobody has judged, and where its matches lie. A repair pays for changing that. */
final class Habits {
    /** What it costs to reject all that it accepted, to accept all that it rejected, and to move every match. */
    private static final double LOST = 50;

    private static final double GAINED = 30;
    private static final double MOVED = 30;

    /** Any fix for a rejected string lets in a few like it. */
    private static final double FREE_SHARE = 0.08;

    /** A user who says where matches should lie wants them moved. */
    private static final double MOVED_ON_REQUEST = 4;

    private final Tree original;
    private final Boldness guesses;
    private final boolean extentsGiven;
    private final Map<String, List<Integer>> kept = new LinkedHashMap<>();
    private boolean guessing;

    Habits(Tree original, boolean extentsGiven) {
        this.original = original;
        guesses = new Boldness(original);
        this.extentsGiven = extentsGiven;
    }

    int size() {
        return kept.size();
    }

    /** From now on, a repair rests on so few answers that it should stay plain. */
    void beginGuessing() {
        guessing = true;
    }

    void keep(String text, List<Integer> extent) {
        kept.put(text, extent);
    }

    double costOf(String pattern, Acceptor acceptor) {
        double boldness = guessing ? guesses.costOf(Tree.of(pattern, original.mode())) : 0;
        // A backslash too few or too many changes nearly everything, and was never meant.
        if (kept.isEmpty()
                || pattern.replace("\\", "").equals(original.pattern().replace("\\", ""))) {
            return boldness;
        }
        double accepted = 0;
        double lost = 0;
        double gained = 0;
        double moved = 0;
        for (Map.Entry<String, List<Integer>> habit : kept.entrySet()) {
            List<Integer> extent = acceptor.extent(habit.getKey());
            boolean was = !habit.getValue().isEmpty();
            accepted += was ? 1 : 0;
            lost += was && extent.isEmpty() ? 1 : 0;
            gained += !was && !extent.isEmpty() ? 1 : 0;
            moved += was && !extent.isEmpty() && !extent.equals(habit.getValue()) ? 1 : 0;
        }
        return (LOST * lost + (extentsGiven ? MOVED_ON_REQUEST : MOVED) * moved) / Math.max(1, accepted)
                + GAINED * Math.max(0, gained / Math.max(1, kept.size() - accepted) - FREE_SHARE)
                + boldness;
    }
}
