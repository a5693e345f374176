package dev.surmise.timed.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemUnderTest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the learner in tests, and compares automata by brute force. */
final class Learning {
    private Learning() {}

    static Outcome learn(SystemUnderTest system) throws BadInputException {
        return learn(Task.fromNothing("Model"), system);
    }

    static Outcome learn(Task task, SystemUnderTest system) throws BadInputException {
        return Learner.learn(task, system, Settings.defaults(), Listener.NONE, Cancellation.NEVER);
    }

    /** Fails unless both do the same for all inputs at all multiples of the step. No constant may exceed the ceiling. */
    static void assertSameBehaviour(TimedAutomaton expected, TimedAutomaton actual, String step, String ceiling) {
        Queue<List<String>> open = new ArrayDeque<>(List.of(List.of()));
        Set<List<String>> seen = new HashSet<>();
        while (!open.isEmpty()) {
            List<String> word = open.remove();
            Run one = new Run(expected);
            Run other = new Run(actual);
            assertEquals(
                    play(one, word, Models.time(step)),
                    play(other, word, Models.time(step)),
                    () -> word + " in " + actual);
            if (seen.add(List.of(state(one, Models.time(ceiling)), state(other, Models.time(ceiling))))) {
                Stream.concat(Stream.of(""), expected.inputs().stream())
                        .forEach(next -> open.add(
                                Stream.concat(word.stream(), Stream.of(next)).toList()));
            }
        }
    }

    /** The empty word lets one step pass. */
    private static List<String> play(Run run, List<String> word, Time step) {
        List<String> shown = new ArrayList<>();
        for (String input : Stream.concat(Stream.of(" "), word.stream()).toList()) {
            if (!input.isEmpty()) {
                run.due().filter(due -> due.after().isZero()).ifPresentOrElse(due -> {}, () -> run.input(input));
            }
            Time left = input.isEmpty() ? step : Time.ZERO;
            for (Optional<Run.Due> due = run.await(left); due.isPresent(); due = run.await(left)) {
                left = left.minus(due.get().after());
                shown.add(due.get().output() + "@" + left);
            }
            shown.add(input);
        }
        return shown;
    }

    private static String state(Run run, Time ceiling) {
        return run.location()
                + run.clocks().values().stream()
                        .map(value -> value.compareTo(ceiling) > 0 ? "large" : value.toString())
                        .toList();
    }
}
