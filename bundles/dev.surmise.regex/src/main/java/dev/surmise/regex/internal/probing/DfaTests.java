package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.automata.Dfa;
import dev.surmise.regex.internal.syntax.CharSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests for a learned automaton. */
final class DfaTests {
    static final int LEVELS = 4;

    /** Each member of a letter as small as the digits is tried. */
    private static final int SMALL_LETTER = 11;

    private static final int LONGEST_RUN = 12;
    private static final int SAMPLES_PER_STATE = 8;
    private static final int LONGEST_WALK = 40;
    private static final int WALKS_PER_STATE = 60;
    private static final int MOST_DETOURS = 60_000;

    private final Dfa dfa;
    private final List<String> access;
    private final Collection<String> suffixes;
    private final List<String> samples;
    private final SplittableRandom random;
    private final int[] distances;
    private final List<String> members;
    private final int[] runs;

    /** Each state but the last, which leads nowhere, has a string that leads to it, and the suffixes tell all states apart. */
    DfaTests(Dfa dfa, List<String> access, Collection<String> suffixes, List<String> samples, SplittableRandom random) {
        this.samples = samples;
        this.dfa = dfa;
        this.access = access;
        this.suffixes = suffixes;
        this.random = random;
        distances = dfa.distances();
        members = dfa.letters().stream()
                .map(set -> set.example()
                        + Characters.WIDE
                                .chars()
                                .filter(set::contains)
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining()))
                .toList();
        runs = members.stream()
                .flatMapToInt(all -> IntStream.of(
                        all.charAt(0), all.chars().filter(c -> c < 0x7F).max().orElse(all.charAt(0))))
                .distinct()
                .toArray();
    }

    /** Each level is dearer than the one before, and finds rarer faults. */
    List<String> at(int level) {
        return level == 0 ? likeliest() : level == 1 ? transitions() : all(level == LEVELS - 1);
    }

    /** Strings that should be right, since each tests many moves at once, and then common characters at each state. */
    private List<String> likeliest() {
        List<String> tests = new ArrayList<>();
        for (int state = 0; state < access.size(); state++) {
            for (int letter = 0; letter < members.size(); letter++) {
                int target = dfa.step(state, letter);
                if (distances[target] >= 0) {
                    tests.add(access.get(state) + member(letter) + walk(target, 0));
                }
            }
        }
        addNearMisses(tests);
        String common = Characters.TYPICAL + Characters.INSERTED;
        IntStream cases = Characters.bothCases(members.stream().mapToInt(all -> all.charAt(0)));
        IntStream ends = dfa.letters().stream().filter(set -> set.size() < 0x7F).flatMapToInt(Characters::ends);
        for (int c : Stream.of(cases, common.chars(), ends)
                .flatMapToInt(Function.identity())
                .distinct()
                .toArray()) {
            for (int state = 0; state < access.size(); state++) {
                String ending = dfa.shortestFrom(state);
                tests.add(access.get(state) + (char) c + ending.substring(Math.min(1, ending.length())));
                tests.add(access.get(state) + (char) c + ending);
            }
        }
        return tests;
    }

    /** After each move, the characters just beside those that may follow. And at each state, the ends of the original's strings. */
    private void addNearMisses(List<String> tests) {
        for (int state = 0; state < access.size(); state++) {
            String before = access.get(state);
            String ending = dfa.shortestFrom(state);
            samples.stream()
                    .filter(sample -> sample.length() >= ending.length())
                    .map(sample -> before + sample.substring(sample.length() - ending.length()))
                    .distinct()
                    .limit(SAMPLES_PER_STATE)
                    .forEach(tests::add);
            if (ending.matches("(?s)\\d\\d.*")) {
                // The next number may differ in two digits.
                IntStream.of(-1, 1)
                        .map(step -> Math.floorMod(Integer.parseInt(ending.substring(0, 2)) + step, 100))
                        .forEach(number -> tests.add(before + number / 10 + number % 10 + ending.substring(2)));
            }
            for (int letter = 0; letter < members.size(); letter++) {
                int target = dfa.step(state, letter);
                String start = before + members.get(letter).charAt(0);
                String rest = dfa.shortestFrom(target);
                if (!rest.isEmpty()) {
                    CharSet following = IntStream.range(0, members.size())
                            .filter(next -> distances[dfa.step(target, next)] >= 0)
                            .mapToObj(dfa.letters()::get)
                            .reduce(CharSet::plus)
                            .orElseThrow();
                    Characters.neighbours(following)
                            .filter(c -> Character.isDigit(c) && !following.contains(c))
                            .forEach(c -> tests.add(start + (char) c + rest.substring(1)));
                }
            }
        }
    }

    /** Each state before each ending, and then each move. */
    private List<String> transitions() {
        List<String> tests = new ArrayList<>();
        access.forEach(before -> suffixes.forEach(suffix -> tests.add(before + suffix)));
        List<String> moves = new ArrayList<>();
        access.forEach(before ->
                members.forEach(all -> suffixes.forEach(suffix -> moves.add(before + all.charAt(0) + suffix))));
        Collections.shuffle(moves, new Random(random.nextLong()));
        tests.addAll(moves.subList(0, Math.min(moves.size(), MOST_DETOURS)));
        return tests;
    }

    private List<String> all(boolean thorough) {
        List<String> tests = new ArrayList<>();
        List<String> detours = new ArrayList<>();
        for (int state = 0; state < dfa.size(); state++) {
            for (int letter = 0; letter < members.size() && distances[state] >= 0; letter++) {
                String example = members.get(letter).substring(0, 1);
                for (int count = 2; count <= LONGEST_RUN; count++) {
                    tests.add(access.get(state) + example.repeat(count));
                }
                for (String suffix : members.get(letter).length() > 2 ? suffixes : List.<String>of()) {
                    tests.add(access.get(state) + member(letter) + suffix);
                }
                if (thorough) {
                    addRuns(tests, access.get(state), letter);
                }
                if (thorough && distances[dfa.step(state, letter)] >= 0) {
                    addDetours(detours, access.get(state), letter, dfa.step(state, letter));
                }
            }
        }
        double share = (double) MOST_DETOURS / Math.max(1, detours.size());
        detours.stream().filter(detour -> random.nextDouble() < share).forEach(tests::add);
        Stream.generate(this::mangledWalk)
                .limit((long) WALKS_PER_STATE * (dfa.size() + 10))
                .forEach(tests::add);
        return tests;
    }

    /** Each member of a letter, and runs of each letter after it: the least and the greatest number that begins so. */
    private void addRuns(List<String> tests, String before, int letter) {
        String ending = dfa.shortestFrom(dfa.run(0, before));
        members.get(letter)
                .chars()
                .forEach(c -> Stream.of("", "1", "a", ending, ending.substring(Math.min(1, ending.length())))
                        .forEach(after -> tests.add(before + (char) c + after)));
        for (int c : (members.get(letter).length() <= SMALL_LETTER ? members.get(letter) : member(letter))
                .chars()
                .distinct()
                .toArray()) {
            String start = before + (char) c;
            // One more field like the last.
            IntStream.rangeClosed(2, Math.min(4, start.length()))
                    .forEach(length -> tests.add(start + start.substring(start.length() - length)));
            for (int run : runs) {
                String text = start;
                int astray = distances[dfa.run(0, text)] < 0 ? 1 : 0;
                for (int count = 0; count < LONGEST_RUN && astray < 3; count++) {
                    text += (char) run;
                    tests.add(text);
                    astray += distances[dfa.run(0, text)] < 0 ? 1 : 0;
                }
            }
        }
    }

    /** Comes to a state by one transition, and goes on to each transition beyond it. Two ways there may differ only far on. */
    private void addDetours(List<String> tests, String before, int letter, int start) {
        Map<Integer, String> paths = new HashMap<>(Map.of(start, ""));
        Queue<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int state = open.remove();
            for (int next = 0; next < members.size(); next++) {
                String path = paths.get(state) + members.get(next).charAt(0);
                int target = dfa.step(state, next);
                // Each member of a small letter, since the signs + and - are alike almost everywhere.
                String first = members.get(letter).length() <= 4 ? members.get(letter) : member(letter);
                first.chars().distinct().forEach(c -> tests.add(before + (char) c + path));
                if (distances[target] >= 0 && paths.putIfAbsent(target, path) == null) {
                    open.add(target);
                }
            }
        }
    }

    /** From any state, a few letters by chance, and then towards acceptance, with a few changes. */
    private String mangledWalk() {
        int state = random.nextInt(access.size());
        StringBuilder text =
                new StringBuilder(access.get(state) + walk(state, random.nextInt(random.nextInt(4) == 0 ? 14 : 4)));
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at, at + random.nextInt(2), random.nextInt(5) == 0 ? "" : member(random.nextInt(members.size())));
        }
        return text.toString();
    }

    private String walk(int start, int freeSteps) {
        int state = start;
        StringBuilder text = new StringBuilder();
        int favourite = random.nextInt(2 * members.size());
        for (int free = freeSteps; text.length() < LONGEST_WALK && (free > 0 || distances[state] > 0); free--) {

            List<Integer> targets = dfa.next().get(state);
            int limit = free > 0 ? Integer.MAX_VALUE : distances[state];
            int[] fitting = IntStream.range(0, targets.size())
                    .filter(it -> distances[targets.get(it)] >= 0 && distances[targets.get(it)] < limit)
                    .toArray();
            if (fitting.length == 0) {
                break;
            }
            int letter = IntStream.of(fitting).anyMatch(it -> it == favourite)
                    ? favourite
                    : fitting[random.nextInt(fitting.length)];
            text.append(member(letter));
            state = targets.get(letter);
        }
        return text.toString();
    }

    private String member(int letter) {
        int index = random.nextInt(members.get(letter).length());
        return members.get(letter).substring(index, index + 1);
    }
}
