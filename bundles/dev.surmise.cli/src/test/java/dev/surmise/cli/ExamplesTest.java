package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Learns each example from the real library, and holds the result against what the library documents. */
class ExamplesTest {
    private final Terminal terminal = new Terminal(Terminal.ROOT);

    @Test
    void theBreakerOpensOnTwoFailuresAndTriesAgainAfterMoreThanItsWait() throws BadInputException, IOException {
        String text = learn("breaker/Breaker");
        assertRuns(
                text,
                "fail? CLOSED! succeed? CLOSED! fail? CLOSED! fail? OPEN! 30s succeed? CallNotPermittedException! 1ms succeed? CLOSED! fail? CLOSED!",
                "fail? CLOSED! fail? OPEN! 30001ms fail? OPEN! 30s fail? CallNotPermittedException!");
        assertTrue(Files.readString(Terminal.ROOT.resolve("README.md")).contains(text), text);
    }

    @Test
    void aCacheEntryExpiresTenMinutesAfterItWasWritten() throws BadInputException {
        assertRuns(
                learn("cache/Cache"),
                "get? miss! put_red? 599999ms get? red! 1ms get? miss!",
                "put_red? 5min put_blue? 599999ms get? blue! 1ms get? miss!",
                "put_blue? invalidate? get? miss!");
    }

    @Test
    void debounceEmitsTheLastItemAfterAPauseOrOnCompletion() throws BadInputException {
        assertRuns(
                learn("debounce/Debounce"),
                "type_cat? 299ms type_dog? 300ms search_dog! 1d leave? done! type_cat? 1d",
                "type_cat? 299ms leave? search_cat! done! 1d");
    }

    @Test
    void theLockoutEndsAfterExactlyFiveMinutes() throws BadInputException {
        assertRuns(
                learn("lockout/Lockout"),
                "wrong? DENIED! wrong? DENIED! wrong? LOCKED! 299999ms right? LOCKED! 1ms right? WELCOME!",
                "wrong? DENIED! wrong? DENIED! right? WELCOME! wrong? DENIED!");
    }

    @Test
    void theStairwellLightDimsAndGoesOut() throws BadInputException {
        assertRuns(
                learn("stairwell/Stairwell"),
                "press? bright! 1min press? 105s dim! 15s off! 1d",
                "press? bright! 105s dim! 14s press? bright! 105s dim!");
    }

    @Test
    void nettyTimesReadingAndWritingOnTwoClocks() throws BadInputException, IOException {
        Terminal examples = new Terminal(Terminal.ROOT.resolve("examples"));
        String learned = examples.run("learn", "--system", "examples.IdleAdapter")
                .exits(0)
                .says("2 clocks")
                .out();
        for (String text : List.of(learned, examples.read("idle/Idle.surmise"))) {
            assertRuns(
                    text,
                    "25s WRITER_IDLE! 25s WRITER_IDLE! 10s READER_IDLE! 15s WRITER_IDLE!",
                    "24999ms write? 24999ms write? 10002ms READER_IDLE! 14998ms WRITER_IDLE!",
                    "20s write? 20s write? 19999ms read? 1ms write? 20s write? 20s write? 19999ms READER_IDLE!");
        }
    }

    @Test
    void theLimitersWindowsCountFromItsStart() throws BadInputException {
        String text = learn("limiter/Limiter");
        assertRuns(
                text,
                "call? true! call? true! call? false! 999ms call? false! 1ms call? true!",
                "1d 900ms call? true! call? true! 99ms call? false! 1ms call? true! call? true! call? false!");
        assertTrue(
                Specifications.parse(text).automata().get(0).automaton().orElseThrow().edges().stream()
                        .anyMatch(
                                edge -> edge.input().isEmpty() && edge.outputs().isEmpty()),
                text);
    }

    private String learn(String example) {
        return terminal.run("learn", "examples/" + example + ".surmise")
                .exits(0)
                .out();
    }

    private static void assertRuns(String text, String... runs) throws BadInputException {
        TimedAutomaton automaton =
                Specifications.parse(text).automata().get(0).automaton().orElseThrow();
        for (String steps : runs) {
            Run run = new Run(automaton);
            for (String step : steps.split(" ", -1)) {
                String name = step.substring(0, step.length() - 1);
                if (step.endsWith("?")) {
                    run.input(name);
                } else if (step.endsWith("!")) {
                    assertEquals(Optional.of(name), run.await(Time.ZERO).map(Run.Due::output), steps);
                } else {
                    run.pass(Time.parse(step).orElseThrow());
                }
            }
            assertEquals(Optional.empty(), run.await(Time.ZERO), steps);
        }
    }
}
