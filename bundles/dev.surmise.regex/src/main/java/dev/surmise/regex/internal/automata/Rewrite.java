package dev.surmise.regex.internal.automata;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Patterns for a learned language: written anew, or as an old pattern with exceptions, which keeps its capture groups. */
public final class Rewrite {
    /** More new text than this, nobody would read. */
    private static final int LONGEST_READABLE = 240;

    private static final int MOST_STATES = 400;
    private static final int STEPS_PER_STATE = 25;
    private static final int MOST_STEPS = 1200;

    private final Dfa language;
    private final SplittableRandom random;
    private final Runnable checkpoint;

    /** The language must have a string. The checkpoint may throw to stop the work. */
    public Rewrite(Dfa language, SplittableRandom random, Runnable checkpoint) {
        this.language = language;
        this.random = random;
        this.checkpoint = checkpoint;
    }

    /** A quick guess at whether a language has a pattern that is short enough. */
    public static boolean mayBeReadable(Dfa language, Runnable checkpoint) {
        return Phrasing.of(language, 0, new SplittableRandom(1), checkpoint).stream()
                .anyMatch(pattern -> pattern.length() <= 2 * LONGEST_READABLE);
    }

    /** Shortest first. */
    public List<String> anew() {
        return patterns(language);
    }

    /** A look-ahead bars what the old pattern has too much, and a last branch adds what it lacks. Shortest first. */
    public List<String> around(Tree old) {
        Optional<Dfa> own = Minimal.exactly(old);
        Optional<Dfa> tooMuch = own.flatMap(it -> Minimal.minus(it, language));
        Optional<Dfa> tooLittle = own.flatMap(it -> Minimal.minus(language, it));
        if (tooMuch.isEmpty() || tooLittle.isEmpty()) {
            return List.of();
        }
        Dfa surplus = tooMuch.get();
        Dfa missing = tooLittle.get();

        List<String> whole = anew();
        Stream<String> guards = surplus.isEmpty()
                ? Stream.of("")
                : Stream.concat(
                        patterns(surplus).stream().map(it -> "(?!" + enclosed(it) + "\\z)"),
                        whole.stream().map(it -> "(?=" + enclosed(it) + "\\z)"));
        List<String> branches = missing.isEmpty()
                ? List.of("")
                : Stream.concat(patterns(missing).stream(), whole.stream())
                        .map(it -> "|" + it)
                        .toList();
        boolean hasFlags =
                old.root().all().anyMatch(node -> node instanceof Node.Mark mark && mark.kind() == Node.Kind.NOTHING);
        // A comment or a quotation at its end would swallow what follows.
        String closed = Stream.of("", "\n", "\\E")
                .map(end -> old.pattern() + end)
                .filter(it -> Acceptor.of("(?:" + it + ")", Mode.MATCHES).isPresent())
                .findFirst()
                .orElse(old.pattern());
        String kept = hasFlags && !missing.isEmpty()
                ? "(?:" + closed + ")"
                : surplus.isEmpty() || old.root().children().size() == 1 ? old.pattern() : "(?:" + closed + ")";

        return guards.flatMap(guard -> branches.stream().map(branch -> guard + kept + branch))
                .filter(pattern -> Acceptor.of(pattern, Mode.MATCHES).isPresent())
                .filter(pattern -> pattern.length() <= kept.length() + LONGEST_READABLE)
                .sorted(Comparator.comparingInt(String::length))
                .toList();
    }

    private List<String> patterns(Dfa dfa) {
        return dfa.size() > MOST_STATES
                ? List.of()
                : Phrasing.of(dfa, Math.min(MOST_STEPS, STEPS_PER_STATE * dfa.size()), random, checkpoint).stream()
                        .filter(pattern -> pattern.length() <= LONGEST_READABLE)
                        .toList();
    }

    private static String enclosed(String pattern) {
        return Tree.of(pattern, Mode.MATCHES).root().children().size() > 1 ? "(?:" + pattern + ")" : pattern;
    }
}
