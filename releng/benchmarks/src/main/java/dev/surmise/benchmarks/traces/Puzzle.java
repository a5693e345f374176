package dev.surmise.benchmarks.traces;

import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.machines.TransitionTable;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words to learn from, and other words to score the result on. */
record Puzzle(TransitionTable target, List<List<Integer>> training, List<List<Integer>> test) {
    private static final int TEST_SIZE = 1500;

    /** As in the competition: half of a pool's distinct words are kept for testing, and the rest is thinned out. */
    static Puzzle competition(TransitionTable target, double share, double skew, Random random) {
        Walks walks = new Walks(target, skew, random);
        int symbols = target.symbols();
        Map<List<Integer>, Integer> pool = new LinkedHashMap<>();
        Stream.concat(
                        Stream.generate(walks::good).limit(symbols < 5 ? 10_000 : symbols < 10 ? 10_800 : 11_800),
                        bad(walks, target).limit(symbols < 10 ? 7500 : 6000))
                .forEach(word -> pool.merge(word, 1, Integer::sum));
        List<List<Integer>> distinct = new ArrayList<>(pool.keySet());
        Collections.shuffle(distinct, random);
        int half = distinct.size() / 2;
        List<List<Integer>> training = new ArrayList<>();
        for (List<Integer> word : distinct.subList(half, half + (int) (half * share))) {
            training.addAll(Collections.nCopies(1 + (int) Math.ceil(share * pool.getOrDefault(word, 0)), word));
        }
        Collections.shuffle(training, random);
        return new Puzzle(target, training, distinct.subList(0, Math.min(half, TEST_SIZE)));
    }

    /** As in the Abbadingo competition: strings drawn evenly from all up to a length, on a machine with all edges. */
    static Puzzle uniform(int states, int strings, Random random) {
        int[][] next = new int[states * 5 / 4][];
        boolean[] accepting = new boolean[next.length];
        for (int state = 0; state < next.length; state++) {
            next[state] = random.ints(2, 0, next.length).toArray();
            accepting[state] = random.nextBoolean();
        }
        int longest = (int) Math.round(2 * Math.log(states) / Math.log(2)) + 3;
        // The highest bit of a number marks where its string starts.
        List<List<Integer>> words = random.longs(1, 2L << longest)
                .distinct()
                .limit(strings + (long) TEST_SIZE)
                .mapToObj(number -> Long.toBinaryString(number)
                        .chars()
                        .skip(1)
                        .mapToObj(digit -> digit - '0')
                        .toList())
                .toList();
        return new Puzzle(
                new TransitionTable(next, accepting).minimal(),
                words.subList(0, strings),
                words.subList(strings, words.size()));
    }

    /** As a log has them: walks, each as often as it happened. */
    static Puzzle log(TransitionTable target, int traces, double skew, Random random) {
        Walks walks = new Walks(target, skew, random);
        return new Puzzle(
                target,
                Stream.generate(walks::good).limit(traces).toList(),
                Stream.concat(
                                Stream.generate(walks::good).limit(TEST_SIZE / 2),
                                bad(walks, target).limit(TEST_SIZE / 2))
                        .toList());
    }

    /** The competition's score: the harmonic mean of the shares of good and of bad test words that are judged right. */
    double score(StateMachine machine) {
        Paths paths = new Paths(machine);
        Map<Boolean, Double> right = test.stream()
                .collect(Collectors.partitioningBy(
                        word -> accepts(target, word),
                        Collectors.averagingInt(word ->
                                paths.accepts(word.stream().map(String::valueOf).toList()) == accepts(target, word)
                                        ? 1
                                        : 0)));
        return right.size()
                / right.values().stream().mapToDouble(share -> 1 / share).sum();
    }

    private static Stream<List<Integer>> bad(Walks walks, TransitionTable target) {
        return Stream.generate(walks::edited).filter(word -> !accepts(target, word));
    }

    private static boolean accepts(TransitionTable target, List<Integer> word) {
        return target.accepts(trace(Label.GOOD, word));
    }

    private static Trace trace(Label label, List<Integer> word) {
        return new Trace(label, word.stream().mapToInt(it -> it).toArray(), index -> word.toString());
    }

    /** The training words, with a share of the distinct ones labelled wrongly. */
    Sample sample(double wrongLabels, Random random) {
        Map<List<Integer>, Label> labels = new HashMap<>();
        training.forEach(word -> labels.computeIfAbsent(
                word, it -> accepts(target, it) == random.nextDouble() >= wrongLabels ? Label.GOOD : Label.BAD));
        return new Sample(
                IntStream.range(0, target.symbols()).mapToObj(String::valueOf).toList(),
                training.stream()
                        .map(word -> trace(labels.getOrDefault(word, Label.BAD), word))
                        .toList());
    }
}
