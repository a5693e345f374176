package dev.surmise.timed.comparison;

import dev.surmise.core.time.Time;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/** Tries the inputs i0 and i1 at all multiples of a half, on automata whose constants are whole and at most 3. */
final class BruteForce {
    private static final Time STEP = Models.time("0.5");
    private static final Time LARGE = Models.time("3.5");
    private static final String WAIT = "";

    private record Trial(List<String> word, int events, boolean differs, List<String> state) {}

    private BruteForce() {}

    static OptionalInt eventsBeforeDifference(TimedAutomaton first, TimedAutomaton second) {
        Queue<Trial> open = new PriorityQueue<>(Comparator.comparingInt(Trial::events));
        Set<List<String>> seen = new HashSet<>();
        open.add(attempt(List.of(), first, second));
        while (!open.isEmpty()) {
            Trial trial = open.remove();
            if (trial.differs()) {
                return OptionalInt.of(trial.events());
            }
            if (seen.add(trial.state())) {
                Stream.of(WAIT, "i0", "i1")
                        .map(next -> Stream.concat(trial.word().stream(), Stream.of(next))
                                .toList())
                        .forEach(word -> open.add(attempt(word, first, second)));
            }
        }
        return OptionalInt.empty();
    }

    private static Trial attempt(List<String> word, TimedAutomaton first, TimedAutomaton second) {
        Run one = new Run(first);
        Run other = new Run(second);
        List<String> events = play(one, word);
        int mismatch = Arrays.mismatch(events.toArray(), play(other, word).toArray());
        return new Trial(
                word, mismatch < 0 ? events.size() : mismatch, mismatch >= 0, List.of(state(one), state(other)));
    }

    private static List<String> play(Run run, List<String> word) {
        List<String> events = new ArrayList<>();
        drain(run, events);
        for (String input : word) {
            if (input.equals(WAIT)) {
                run.pass(STEP);
            } else {
                run.input(input);
                events.add(input);
            }
            drain(run, events);
        }
        return events;
    }

    private static void drain(Run run, List<String> events) {
        for (Optional<Run.Due> due = run.await(Time.ZERO); due.isPresent(); due = run.await(Time.ZERO)) {
            events.add(due.get().output());
        }
    }

    private static String state(Run run) {
        return run.location()
                + run.clocks().values().stream()
                        .map(value -> value.compareTo(LARGE) < 0 ? value : LARGE)
                        .toList();
    }
}
