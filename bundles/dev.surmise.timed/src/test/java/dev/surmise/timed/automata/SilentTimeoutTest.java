package dev.surmise.timed.automata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.time.Time;
import dev.surmise.timed.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SilentTimeoutTest {
    private static final Time LONG = Models.time("40d");

    @Test
    void comesBeforeAnInputAtTheSameInstant() {
        Run run = new Run(Models.of("""
                free take? yes! spent
                free c>=1ms reset:c free
                spent take? no! spent
                spent c>=1ms reset:c free"""));
        run.pass(LONG.plus(Models.time("999us")));
        assertEquals(List.of("yes", "no"), List.of(answer(run), answer(run)));
        run.pass(Models.time("1us"));
        assertEquals("yes", answer(run));
    }

    @Test
    void findsAnOutputBehindFastCyclesWithinSlowOnes() {
        Run run = new Run(Models.of("""
                a x>=3ms reset:x a
                a y>=1s reset:y a
                a done! z>=39d b"""));
        assertEquals(Optional.of(new Run.Due("done", Models.time("39d"))), run.await(LONG));
    }

    @Test
    void hasNoOutputDueInAnEndlessCycle() {
        assertEquals(Optional.empty(), new Run(Models.of("a c>=1 reset:c b\nb c>=2 reset:c a")).due());
    }

    @Test
    void failsTheStepThatMeetsACycleInWhichNoTimePasses() {
        List<Scenario.Step> steps = List.of(new Scenario.Wait(Models.time("4")), new Scenario.Wait(Models.time("2")));
        assertEquals(
                Optional.of(new Playback.Failure(
                        1, "In location a, silent time-outs follow each other for ever while no time passes.")),
                Playback.of(Models.of("a c>=5 a"), new Scenario("", steps)).failure());
        assertTrue(Playback.of(Models.of("a b\nb a"), new Scenario("", List.of()))
                .failure()
                .isPresent());
    }

    @Test
    void givesUpOnTimersThatNeverMeetAgain() {
        Run run = new Run(Models.of("a x>=1.000000007s reset:x a\na y>=1s reset:y a"));
        assertThrows(SilentLoopException.class, () -> run.pass(LONG));
    }

    /** With an output on each time-out, no round can be skipped. */
    @Property(seed = "1", tries = 300)
    void skippingRoundsChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            String timer = "c" + random.nextInt(3);
            lines.add("l%d %s %s>=%d %s reset:%s l%d"
                    .formatted(
                            i % 3,
                            random.nextInt(6) == 0 ? "out!" : "hidden!",
                            timer,
                            1 + random.nextInt(random.nextBoolean() ? 4 : 60),
                            random.nextInt(4) == 0 ? "c" + random.nextInt(4) + ">=" + random.nextInt(200) : "",
                            timer,
                            random.nextInt(3)));
        }
        Run loud = new Run(Models.of(String.join("\n", lines)));
        Run silent = new Run(Models.of(String.join("\n", lines).replace("hidden!", "")));
        for (int step = 0; step < 5; step++) {
            Time limit = Models.time(String.valueOf(random.nextInt(300)));
            Optional<Run.Due> due = awaitShown(loud, limit);
            assertEquals(due, silent.await(limit));
            if (due.isEmpty()) {
                assertEquals(loud.location(), silent.location());
                assertEquals(loud.clocks(), silent.clocks());
            }
        }
    }

    private static Optional<Run.Due> awaitShown(Run run, Time limit) {
        Time passed = Time.ZERO;
        while (true) {
            Optional<Run.Due> due = run.await(limit.minus(passed));
            if (due.isEmpty()) {
                return due;
            }
            passed = passed.plus(due.get().after());
            if (!due.get().output().equals("hidden")) {
                return Optional.of(new Run.Due(due.get().output(), passed));
            }
        }
    }

    private static String answer(Run run) {
        run.input("take");
        return run.await(Time.ZERO).orElseThrow().output();
    }
}
