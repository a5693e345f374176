package dev.surmise.timed.comparison;

import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one automaton does in a test.
 *
 * @param location where it ends
 * @param next the output that would follow, if no input did
 */
public record Answer(Scenario scenario, String location, Optional<Run.Due> next) {
    /** Outputs may go round for ever while no time passes, so only so many are shown beyond the other side's. */
    private static final int MOST_AHEAD = 100;

    /** Plays a test on two automata that agree before its last instant. */
    static Verdict.Different toBoth(List<Scenario.Step> test, TimedAutomaton first, TimedAutomaton second) {
        Player one = new Player(first);
        Player other = new Player(second);
        finishInstant(one, other);
        for (Scenario.Step step : test) {
            if (step instanceof Scenario.Input input) {
                one.give(input);
                other.give(input);
                finishInstant(one, other);
            } else if (step instanceof Scenario.Wait wait) {
                for (Time left = wait.time(); !left.isZero(); ) {
                    Time quiet = one.quietFor(other.quietFor(left));
                    one.pass(quiet);
                    other.pass(quiet);
                    finishInstant(one, other);
                    left = left.minus(quiet);
                }
            }
        }
        return new Verdict.Different(test, one.answer(), other.answer());
    }

    private static void finishInstant(Player one, Player other) {
        for (int apart = 0; apart < MOST_AHEAD; ) {
            Optional<String> output = one.takeOutput();
            if (!output.equals(other.takeOutput()) || apart > 0) {
                apart++;
            } else if (output.isEmpty()) {
                return;
            }
        }
    }

    private static final class Player {
        private final String name;
        private final Run run;
        private final List<Scenario.Step> steps = new ArrayList<>();

        Player(TimedAutomaton automaton) {
            name = automaton.name();
            run = new Run(automaton);
        }

        void give(Scenario.Input input) {
            run.input(input.name());
            steps.add(input);
        }

        Time quietFor(Time most) {
            return run.dueWithin(most).map(Run.Due::after).orElse(most);
        }

        void pass(Time time) {
            run.pass(time);
            steps.add(new Scenario.Wait(time));
        }

        Optional<String> takeOutput() {
            Optional<String> output = run.await(Time.ZERO).map(Run.Due::output);
            output.ifPresent(it -> steps.add(new Scenario.Output(it)));
            return output;
        }

        Answer answer() {
            return new Answer(new Scenario(name, steps), run.location(), run.due());
        }
    }
}
