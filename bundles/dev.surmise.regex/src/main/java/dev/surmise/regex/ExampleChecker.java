package dev.surmise.regex;

import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import java.util.stream.DoubleStream;

/** Holds regexes against examples, and stops before their worst case would keep an editor waiting. */
public final class ExampleChecker {
    /** In characters read, for all regexes together. */
    private static final long MOST_STEPS = 250_000_000;

    private static final int MOST_EMPTY_PATHS = 1000;

    private long left = MOST_STEPS;

    /** Whether trying this regex takes a bounded time. Backtracking that reads no character cannot be metered. */
    public static boolean canRun(Regex regex) {
        return regex.tree().root().all().allMatch(it -> emptyPaths(it) <= MOST_EMPTY_PATHS);
    }

    /** Whether there is time left for this example, which then counts as spent. */
    public boolean admits(Example example) {
        long steps = Acceptor.mostSteps(example.text());

        boolean fits = steps <= left;
        left -= fits ? steps : 0;
        return fits;
    }

    /** An upper bound for the ways through a part, or through a stretch of it, that read nothing. */
    private static double emptyPaths(Node node) {
        DoubleStream parts = node.children().stream().mapToDouble(ExampleChecker::emptyPaths);
        if (node instanceof Node.Sequence) {
            double run = 1;
            double most = 1;
            boolean reads = false;
            for (double part : parts.toArray()) {
                reads |= part == 0;
                run = part == 0 ? 1 : run * part;
                most = Math.max(most, run);
            }
            return reads && most <= MOST_EMPTY_PATHS ? 0 : most;
        }
        if (node instanceof Node.Repeat repeat) {
            double body = parts.sum();
            return repeat.min() == 0 ? body + 1 : repeat.min() * Math.pow(body, repeat.min());
        }
        boolean readsNothing = node instanceof Node.Mark || (node instanceof Node.Group group && group.looks());
        return Math.max(readsNothing ? 1 : 0, parts.sum());
    }
}
