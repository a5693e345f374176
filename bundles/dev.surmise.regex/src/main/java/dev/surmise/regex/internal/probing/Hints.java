package dev.surmise.regex.internal.probing;

import dev.surmise.regex.Mode;
import dev.surmise.regex.internal.syntax.Acceptor;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Makes strings to try out of the constants of an oracle's code. */
final class Hints {
    private static final int MOST = 300;
    private static final int SAMPLES = 6;

    private Hints() {}

    /** A constant that looks like a regex stands for some of its strings. */
    static List<String> strings(List<String> constants, long seed) {
        Sampler sampler = new Sampler(Sampler.Style.RANDOM, new SplittableRandom(seed));
        Stream<String> samples = constants.stream()
                .filter(text -> text.matches("(?s).*(?:[\\])][*+?{]|\\\\[dwsp]).*")
                        && Acceptor.of(text, Mode.MATCHES).isPresent())
                .map(text -> Tree.of(text, Mode.MATCHES).root())
                .flatMap(root -> Stream.generate(() -> sampler.sample(root)).limit(SAMPLES));
        // Words first, since sentences are mostly error messages.
        return Stream.concat(samples, constants.stream().sorted(Comparator.comparing(text -> text.contains(" "))))
                .distinct()
                .limit(MOST)
                .toList();
    }
}
