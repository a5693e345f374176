package dev.surmise.timed.comparison;

import dev.surmise.timed.automata.Scenario;
import java.util.List;

/** What is known about two automata. */
public sealed interface Verdict {
    /** For all inputs at all times, they give the same outputs at the same times. */
    record Same() implements Verdict {}

    /**
     * They answer a test differently, at its last instant. No test shows a difference after fewer inputs and outputs.
     *
     * @param test its waits and inputs
     */
    record Different(List<Scenario.Step> test, Answer first, Answer second) implements Verdict {
        public Different {
            test = List.copyOf(test);
        }

        /** How many steps both scenarios begin with. */
        public int shared() {
            List<Scenario.Step> one = first.scenario().steps();
            List<Scenario.Step> other = second.scenario().steps();
            int shared = 0;
            while (shared < Math.min(one.size(), other.size())
                    && one.get(shared).equals(other.get(shared))) {
                shared++;
            }
            return shared;
        }
    }

    /** The search reached its limit. They agree on the first so many inputs and outputs of every run. */
    record Undecided(int events) implements Verdict {}
}
