package dev.surmise.timed.automata;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.time.Time;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
    private static final TimedAutomaton LAMP = new TimedAutomaton(
            "Lamp",
            List.of("press"),
            List.of("on", "off"),
            List.of("c"),
            List.of("Dark", "Lit"),
            "Dark",
            List.of(
                    new Edge("Dark", Optional.of("press"), List.of("on"), List.of(), List.of("c"), "Lit"),
                    new Edge(
                            "Lit",
                            Optional.empty(),
                            List.of("off"),
                            List.of(new Bound("c", Bound.Relation.AT_LEAST, time("5s"))),
                            List.of(),
                            "Dark")));

    @Test
    void hasAFrameForTheStartAndEachStep() {
        Playback playback = play("2s press? on! 5s off!");
        assertEquals(Optional.empty(), playback.failure());
        assertEquals(
                List.of(
                        frame("Dark", "0"),
                        frame("Dark", "2s"),
                        frame("Lit", "0", 0),
                        frame("Lit", "0", 0),
                        frame("Lit", "5s", 0),
                        frame("Dark", "5s", 0, 1)),
                playback.frames());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            press? off!          | 1 | gives on! here, not off!.
            press? press?        | 1 | gives on! here, before it takes press?.
            press? 1s            | 1 | gives on! before this wait.
            press? on! 6s        | 2 | gives off! after 5s of this wait.
            press? on! 3s off!   | 3 | gives no output here. In location Lit, it gives off! after another 2s.
            on!                  | 0 | gives no output here. In location Dark, it waits for an input.
            press?               | 1 | gives on! here, but the scenario ends.
            """)
    void saysWhatTheAutomatonDoesInstead(String steps, int step, String message) {
        Playback playback = play(steps);
        assertEquals(Optional.of(new Playback.Failure(step, "The automaton " + message)), playback.failure());
        assertEquals(step + 1, playback.frames().size());
    }

    private static Playback play(String steps) {
        return Playback.of(
                LAMP,
                new Scenario(
                        "s", Stream.of(steps.split(" ")).map(PlaybackTest::step).toList()));
    }

    private static Scenario.Step step(String text) {
        String name = text.substring(0, text.length() - 1);
        return text.endsWith("?")
                ? new Scenario.Input(name)
                : text.endsWith("!") ? new Scenario.Output(name) : new Scenario.Wait(time(text));
    }

    private static Playback.Frame frame(String location, String clock, Integer... edges) {
        return new Playback.Frame(location, Map.of("c", time(clock)), List.of(edges));
    }

    private static Time time(String text) {
        return Time.parse(text).orElseThrow();
    }
}
