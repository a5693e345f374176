package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds the numbers of repeats at which the oracle changes its answer. */
final class Counts {
    /** Past the usual limits up to 1,024, and short of what overflows the stack of an oracle that uses a regex. */
    static final int MOST_COPIES = 1100;

    private final Answers answers;
    private final Set<Integer> found = new TreeSet<>();

    Counts(Answers answers) {
        this.answers = answers;
    }

    List<Integer> found() {
        return List.copyOf(found);
    }

    /** Tries few repeats one by one, and bisects between the larger ones where the answer changes. */
    void findAt(Node.Repeat repeat, Probe.Place place) throws OracleFailure {
        Sampler sampler = new Sampler(Sampler.Style.LEAN, new SplittableRandom(1));
        IntFunction<String> text = count -> place.before() + sampler.copies(repeat.body(), count) + place.after();
        int most = repeat.body() instanceof Node.Atom && !answers.isCostly() ? MOST_COPIES : MOST_COPIES / 4;
        int[] steps = IntStream.concat(
                        answers.isCostly() ? IntStream.of() : IntStream.of(0, 1, 2, 3, 5, 8),
                        IntStream.of(repeat.min(), repeat.max(), most))
                .filter(it -> it <= MOST_COPIES)
                .sorted()
                .distinct()
                .toArray();
        for (int i = 1; i < steps.length; i++) {
            bisect(text, steps[i - 1], steps[i]).ifPresent(found::add);
        }
    }

    /** Behind a look-ahead, the probes' plain strings are all rejected, so a right string is stretched instead. */
    void findLongest(String right) throws OracleFailure {
        String last = right.substring(right.offsetByCodePoints(right.length(), -1));
        bisect(extra -> right + last.repeat(extra), 0, MOST_COPIES)
                .map(extra -> right.length() + extra)
                .ifPresent(found::add);
    }

    /** The accepted one of two neighbouring counts at which the answer changes, if it differs at the ends. */
    private Optional<Integer> bisect(IntFunction<String> text, int from, int to) throws OracleFailure {
        int low = from;
        int high = to;
        Optional<Boolean> below = answers.ask(text.apply(low));
        if (below.equals(answers.ask(text.apply(high)))) {
            return Optional.empty();
        }
        while (high - low > 1) {
            // Limits are small more often than large, and short strings are easier to judge.
            int middle = Math.max(low + 1, (int) Math.sqrt((low + 1.0) * (high - 1)));
            if (answers.ask(text.apply(middle)).equals(below)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Optional.of(below.orElse(false) ? low : high);
    }
}
