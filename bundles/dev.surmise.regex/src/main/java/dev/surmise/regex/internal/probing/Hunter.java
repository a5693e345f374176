package dev.surmise.regex.internal.probing;

import dev.surmise.regex.OracleFailure;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Splice;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Guesses at strings that the oracle accepts, for a pattern or a part of one that may be wrong throughout. */
final class Hunter {
    private static final int MOST_GUESSES = 400;
    private static final int LIKELIEST = 50;
    private static final int MOST_TYPOS = 5000;

    private final Answers answers;
    private final Tree original;
    private final List<String> hints;
    private final long seed;
    private final Set<String> hunted = new HashSet<>();
    private long typosLeft = MOST_TYPOS;

    Hunter(Answers answers, Tree original, List<String> hints, long seed) {
        this.answers = answers;
        this.original = original;
        this.hints = hints;
        this.seed = seed;
    }

    /** Whether it finds any right string. */
    boolean findAny() throws OracleFailure {
        List<Iterator<String>> sources = new ArrayList<>();
        original.root()
                .children()
                .forEach(branch ->
                        sources.add(guesses(new Probe.Place(branch, "", "")).iterator()));
        if (hunt(sources, text -> true, answers.isCostly() ? Examiner.PATIENCE : MOST_GUESSES)) {
            return true;
        }
        if (answers.isCostly()) {
            return false;
        }
        sources.add(new Probes(original, List.of(), hints, seed)
                .all(Depth.THOROUGH).stream()
                        .flatMap(it -> it.get().strings().stream())
                        .toList()
                        .iterator());
        return hunt(sources, text -> true, Long.MAX_VALUE);
    }

    /** A branch or an optional part that is wrong throughout more likely has a slip than no purpose. */
    void findParts() throws OracleFailure {
        List<Node> searched = new ArrayList<>();
        int parts = answers.isCostly() ? 0 : Parts.of(original, List.of()).size();
        for (int i = 0; i < parts; i++) {
            // Each answer may correct the text around the next part.
            Probe.Place part = Parts.of(original, answers.accepted()).get(i);
            if (searched.stream()
                            .noneMatch(outer -> outer.start() <= part.node().start()
                                    && outer.end() >= part.node().end())
                    && !answers.ask(plainest(part)).orElse(true)) {
                searched.add(part.node());
                if (!isMended(part)) {
                    hunt(part, needing(part), guessesPerPart() / 2);
                }
            }
        }
    }

    /** Whether a part that an edit has lost proves right as it was written, now that the text around it is better known. */
    boolean findsLostAsWritten(Tree edited, List<Probe.Place> parts) throws OracleFailure {
        Predicate<String> lost = rejectedBy(edited.acceptor());
        boolean found = false;
        for (Probe.Place part : parts) {
            String text = plainest(part);
            found |= lost.test(text)
                    && !answers.all().containsKey(text)
                    && answers.ask(text).orElse(false);
        }
        return found;
    }

    /** Whether such a part proves right once a slip in it is undone. */
    boolean findsLostWithSlip(Tree edited, List<Probe.Place> parts) throws OracleFailure {
        Predicate<String> lost = rejectedBy(edited.acceptor());
        for (Probe.Place part : parts) {
            String text = plainest(part);
            if (lost.test(text)
                    && !edited.pattern().contains(original.text(part.node()))
                    && !isMended(part)
                    && hunted.add(text)
                    && (hunt(part, lost, guessesPerPart()) || findsTypo(part, lost))) {
                return true;
            }
        }
        return false;
    }

    /** Before a part is dropped for good, and only where answers are cheap. Each part gets half of what is left. */
    private boolean findsTypo(Probe.Place part, Predicate<String> wanted) throws OracleFailure {
        long before = answers.queries();
        boolean found = !answers.isScarce()
                && hunt(List.of(Guesses.typos(original, part).iterator()), wanted, typosLeft / 2);
        typosLeft -= answers.queries() - before;
        return found;
    }

    private boolean isMended(Probe.Place part) {
        Predicate<String> needing = needing(part);
        return guesses(part)
                .limit(LIKELIEST)
                .anyMatch(text -> Boolean.TRUE.equals(answers.all().get(text)) && needing.test(text));
    }

    /** The strings that the original does not accept without a part. */
    private Predicate<String> needing(Probe.Place part) {
        Acceptor without = Acceptor.of(Splice.of(part.node(), "[^\\s\\S]").applyTo(original.pattern()), original.mode())
                .orElseGet(() -> original.acceptor());
        return rejectedBy(without);
    }

    private static Predicate<String> rejectedBy(Acceptor acceptor) {
        return text -> acceptor.misjudges(text, true);
    }

    private static String plainest(Probe.Place part) {
        return part.before()
                + new Sampler(Sampler.Style.LEAN, new SplittableRandom(1)).sample(part.node())
                + part.after();
    }

    private long guessesPerPart() {
        return answers.isCostly() ? Examiner.PATIENCE / 2 : Math.min(MOST_GUESSES, answers.left() / 4);
    }

    /** Draws from each source in turn, until the oracle accepts a string that is wanted. */
    private boolean hunt(List<Iterator<String>> sources, Predicate<String> wanted, long mostQueries)
            throws OracleFailure {
        long before = answers.queries();
        while (!answers.isSpent() && sources.stream().anyMatch(Iterator::hasNext)) {
            for (Iterator<String> source : sources) {
                if (answers.queries() - before >= mostQueries) {
                    return false;
                }
                String text = source.hasNext() ? source.next() : null;
                if (text != null && wanted.test(text) && answers.ask(text).orElse(false)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hunt(Probe.Place part, Predicate<String> wanted, long mostQueries) throws OracleFailure {
        return hunt(List.of(guesses(part).iterator()), wanted, mostQueries);
    }

    private Stream<String> guesses(Probe.Place place) {
        return Guesses.at(original, place, new SplittableRandom(seed));
    }
}
