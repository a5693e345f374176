package dev.surmise.regex.internal.probing;

import dev.surmise.regex.internal.automata.Dfa;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests for a learned automaton. */
final class DfaTests {
    /** Each member of a letter as small as the digits is tried. */
    private static final int SMALL_LETTER = 11;

    private static final int LONGEST_RUN = 12;
    private static final int LONGEST_WALK = 40;
    private static final int WALKS_PER_STATE = 60;
    private static final int MOST_DETOURS = 60_000;

    private final Dfa dfa;
    private final List<String> access;
    private final Collection<String> suffixes;
    private final SplittableRandom random;
    private final int[] distances;
    private final List<String> members;
    private final int[] runs;

    /** Each state has a string that leads to it, and the suffixes tell all states apart. */
    DfaTests(Dfa dfa, List<String> access, Collection<String> suffixes, SplittableRandom random) {
        this.dfa = dfa;
        this.access = access;
        this.suffixes = suffixes;
        this.random = random;
        distances = dfa.distances();
        members = dfa.letters().stream()
                .map(set -> set.example()
                        + Probes.WIDE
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

    List<String> all(boolean thorough) {
        List<String> tests = new ArrayList<>();
        List<String> detours = new ArrayList<>();
        for (int state = 0; state < dfa.size(); state++) {
            for (int letter = 0; letter < members.size() && distances[state] >= 0; letter++) {
                String example = members.get(letter).substring(0, 1);
                for (int count = 2; count <= LONGEST_RUN; count++) {
                    tests.add(access.get(state) + example.repeat(count));
                }
                for (String suffix : suffixes) {
                    tests.add(access.get(state) + member(letter) + suffix);
                }
                if (thorough) {
                    addRuns(tests, access.get(state), letter);
                }
                if (thorough && distances[dfa.next().get(state).get(letter)] >= 0) {
                    addDetours(
                            detours,
                            access.get(state),
                            letter,
                            dfa.next().get(state).get(letter));
                }
            }
        }
        double share = (double) MOST_DETOURS / Math.max(1, detours.size());
        detours.stream().filter(detour -> random.nextDouble() < share).forEach(tests::add);
        Stream.generate(this::walk)
                .limit((long) WALKS_PER_STATE * (dfa.size() + 10))
                .forEach(tests::add);
        return tests;
    }

    /** Each member of a letter, and runs of each letter after it: the least and the greatest number that begins so. */
    private void addRuns(List<String> tests, String before, int letter) {
        members.get(letter).chars().forEach(c -> tests.add(before + (char) c));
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
                int target = dfa.next().get(state).get(next);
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
    private String walk() {
        int state = random.nextInt(dfa.size());
        StringBuilder text = new StringBuilder(access.get(state));
        int favourite = random.nextInt(2 * members.size());
        for (int free = random.nextInt(random.nextInt(4) == 0 ? 14 : 4);
                text.length() < LONGEST_WALK && (free > 0 || distances[state] > 0);
                free--) {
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
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at, at + random.nextInt(2), random.nextInt(5) == 0 ? "" : member(random.nextInt(members.size())));
        }
        return text.toString();
    }

    private String member(int letter) {
        int index = random.nextInt(members.get(letter).length());
        return members.get(letter).substring(index, index + 1);
    }
}
