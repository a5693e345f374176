package dev.surmise.traces.inference;

import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Samples for tests. */
final class Samples {
    private Samples() {}

    /** Each line is a sign and then letters: + is good, - is bad and ! has failed. */
    static Sample of(String... lines) {
        List<Trace> traces = new ArrayList<>();
        for (String line : lines) {
            String place = "line " + (traces.size() + 1);
            Label label = line.startsWith("+") ? Label.GOOD : line.startsWith("-") ? Label.BAD : Label.FAILED;
            traces.add(new Trace(
                    label, line.chars().skip(1).map(letter -> letter - 'a').toArray(), index -> place));
        }
        return new Sample(List.of("a", "b", "c", "d", "e"), traces);
    }

    /** A login, any number of reads and of transactions with one or more writes, and a logout. */
    static String session(Random random) {
        StringBuilder line = new StringBuilder("+a");
        while (random.nextInt(4) > 0) {
            line.append(
                    random.nextInt(5) > 0
                            ? "b"
                            : "c" + "d".repeat(1 + Integer.numberOfTrailingZeros(random.nextInt() | 256)) + "c");
        }
        return line.append('e').toString();
    }

    static String randomWord(int letters, int length, Random random) {
        return random.ints(length, 'a', 'a' + letters)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    static boolean accepts(Inferred inferred, String word) {
        return new Paths(inferred.machine())
                .accepts(word.chars().mapToObj(Character::toString).toList());
    }
}
