package dev.surmise.timed.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScenarioReplayTest {
    private final List<String> told = new ArrayList<>();

    /** Goes on when pressed, and off ten seconds after the last press. Once struck, it buzzes without end. */
    private static final class Light implements SystemUnderTest {
        private Optional<Time> untilOff = Optional.empty();
        private boolean pressed;
        private boolean struck;

        @Override
        public List<String> inputs() {
            return List.of("press", "strike");
        }

        @Override
        public Unit unit() {
            return Unit.SECONDS;
        }

        @Override
        public Optional<Time> resolution() {
            return Time.parse("1s");
        }

        @Override
        public void reset() {}

        @Override
        public Reply await(Time limit) {
            if (pressed || struck) {
                pressed = false;
                return new Reply(Optional.of(struck ? "buzz" : "on"), Time.ZERO);
            }
            Optional<Time> off = untilOff.filter(left -> left.compareTo(limit) <= 0);
            untilOff = untilOff.filter(left -> off.isEmpty()).map(left -> left.minus(limit));
            return new Reply(off.map(unused -> "off"), off.orElse(limit));
        }

        @Override
        public void input(String name) {
            struck = name.equals("strike");
            pressed = true;
            untilOff = Time.parse("10s");
        }

        @Override
        public void close() {}
    }

    @Test
    void anOutputAtTheEndOfAWaitIsTheNextStep() throws Exception {
        assertEquals("agrees", replay("press? on! 4s 6s 0 off! 1h"));
    }

    @Test
    void aScenarioMayNotEndWhileAnOutputIsDue() throws Exception {
        assertEquals("At step 2, after 0, the scenario has ended, but the system shows \"on!\".", replay("press?"));
        assertEquals(List.of("0 STEP press?", "0 UNEXPECTED on!"), told);
    }

    @Test
    void namesTheFirstDifferenceAndGoesOn() throws Exception {
        assertEquals(
                "At step 3, after 10s, the scenario has \"wait 15s\", but the system shows \"off!\".",
                replay("press? on! 15s off! press? on!"));
        assertEquals(
                List.of(
                        "0 STEP wait 15s",
                        "10s UNEXPECTED off!",
                        "15s MISSING off!",
                        "15s STEP press?",
                        "15s EXPECTED on!"),
                told.subList(2, told.size()));
    }

    @Test
    void findsOutputsThatAreMissingWrongOrLeftOut() throws Exception {
        assertTrue(replay("press? on! 9s off!").endsWith("has \"off!\", but the system shows nothing."));
        assertTrue(replay("press? off!").endsWith("has \"off!\", but the system shows \"on!\"."));
        assertTrue(replay("press? press?").startsWith("At step 2, after 0,"));
        assertTrue(replay("press? on! 10s 1s").startsWith("At step 4, after 10s,"));
    }

    @Test
    void endsOnASystemThatNeverFallsSilent() throws Exception {
        assertTrue(replay("strike? press?").endsWith("shows \"buzz!\"."));
        assertFalse(told.contains("0 STEP press?"));
    }

    @Test
    void refusesStepsThatTheSystemCannotTakeBeforeItTakesAny() {
        Map.of("press? kick?", "no input \"kick\"", "press? 5", "have a unit", "press? 1500ms", "steps of 1s")
                .forEach((steps, cause) -> assertTrue(
                        String.valueOf(assertThrows(BadInputException.class, () -> replay(steps))
                                        .getMessage())
                                .contains(cause),
                        steps));
        assertEquals(List.of(), told);
    }

    private String replay(String text) throws BadInputException, SystemFailure {
        Scenario scenario = new Scenario(
                "test", Stream.of(text.split(" ")).map(ScenarioReplayTest::step).toList());
        return ScenarioReplay.run(scenario, new Light(), it -> told.add(it.at() + " " + it.kind() + " " + it.text()))
                .map(Difference::message)
                .orElse("agrees");
    }

    private static Scenario.Step step(String word) {
        String name = word.substring(0, word.length() - 1);
        if (word.endsWith("?")) {
            return new Scenario.Input(name);
        }
        return word.endsWith("!")
                ? new Scenario.Output(name)
                : new Scenario.Wait(Time.parse(word).orElseThrow());
    }
}
