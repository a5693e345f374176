package dev.surmise.timed.learning;

import static dev.surmise.timed.learning.Learning.assertSameBehaviour;
import static dev.surmise.timed.learning.Learning.learn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemFailure;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealClockTest {
    private static final String LAMP = """
            dark press? on! reset:c lit
            lit press? c<200ms lit
            lit press? again! c>=200ms reset:c lit
            lit off! c>=500ms dark
            """;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void learnsExactConstantsThroughJitterWithLittleWaiting(long seed) throws BadInputException {
        JitterySystem system = new JitterySystem(Models.of(LAMP), seed, 0);
        Outcome outcome = learn(system.onTicks());
        assertLearned(LAMP, outcome);
        assertTrue(system.elapsed().compareTo(Models.time("10min")) < 0, system.elapsed()::toString);
        assertSays(
                outcome,
                "tolerance of 5ms and a resolution of 100ms",
                "0 whose timing was off, and 0 whose",
                "more than 3s",
                "more than 9 inputs");
    }

    @Test
    void isNotMisledByStallsFarBeyondTheTolerance() throws BadInputException {
        StringBuilder reports = new StringBuilder();
        for (long seed = 1; seed <= 10; seed++) {
            Outcome outcome = learn(new JitterySystem(Models.of(LAMP), seed, 0.01).onTicks());
            assertLearned(LAMP, outcome);
            reports.append(report(outcome));
        }
        assertTrue(reports.toString().matches("(?s).* [1-9]\\d* whose timing was off.*"), reports::toString);
        assertTrue(reports.toString().matches("(?s).* [1-9]\\d* whose answer did not.*"), reports::toString);
    }

    @Test
    void findsASilentGuardFarBeyondTheKnownConstants() throws BadInputException {
        String token = """
                none get? new! reset:c held
                held get? old! c<2500ms held
                held get? new! c>=2500ms reset:c held
                held ping? reset:c pinged
                pinged pong! c>=100ms reset:c held
                """;
        assertLearned(token, learn(new JitterySystem(Models.of(token), 1, 0).onTicks()));
    }

    @Test
    void keepsAStrictBoundOfTheSpecWhichTheRealClockCannotTest() throws BadInputException {
        TimedAutomaton strict = Models.of(LAMP.replace("c<200", "c<=200").replace("c>=200", "c>200"));
        Outcome outcome =
                learn(new Task("Model", Optional.of(strict), List.of()), new JitterySystem(strict, 1, 0).onTicks());
        assertInstanceOf(Outcome.Confirmed.class, outcome.ending());
        assertEquals(strict.edges(), outcome.automaton().edges());
    }

    @Test
    void doesNotClaimToCoverWhatLiesDeeperThanATestCanGo() throws BadInputException {
        TimedAutomaton chain = Models.of(IntStream.range(0, 12)
                .mapToObj(i -> Models.edge("l" + i + " next? o" + i + "! l" + (i + 1)))
                .toList());
        Outcome outcome =
                learn(new Task("Model", Optional.of(chain), List.of()), new JitterySystem(chain, 1, 0).onTicks());
        assertSays(outcome, "that no test could get to", "were cut short");
    }

    @Test
    void saysWhenATimeOutIsNoMultipleOfTheResolution() throws BadInputException {
        Outcome outcome = learn(new JitterySystem(Models.of(LAMP.replace("500ms", "550ms")), 1, 0).onTicks());
        assertEquals(
                SystemFailure.Kind.TIMING,
                assertInstanceOf(Outcome.Failed.class, outcome.ending()).kind());
        assertSays(outcome, "8 times in a row", "\"off\" came about", "must divide each time-out");
    }

    @Test
    void dropsAFlukeThatAgreedWithAWrongHypothesis() throws BadInputException {
        TimedAutomaton wrong = Models.of("idle press? beep! idle");
        TimedAutomaton right = Models.of("idle press? ring! idle");
        ModelSystem system = bell(output -> output == 1);
        Outcome outcome = learn(new Task("Model", Optional.of(wrong), List.of()), system);
        assertInstanceOf(Outcome.Confirmed.class, outcome.ending(), report(outcome));
        assertEquals(right.edges(), outcome.automaton().edges());
        assertSays(outcome, "1 whose answer did not come again");
    }

    @Test
    void stillReportsASystemThatAnswersByChance() throws BadInputException {
        SplittableRandom coin = new SplittableRandom(1);
        Outcome outcome = learn(bell(output -> coin.nextBoolean()));
        assertEquals(
                SystemFailure.Kind.CONTRADICTION,
                assertInstanceOf(Outcome.Failed.class, outcome.ending(), report(outcome))
                        .kind());
    }

    /** A bell on the real clock that beeps instead of ringing, at the outputs with some numbers. */
    private static ModelSystem bell(IntPredicate beeps) {
        return new ModelSystem(Models.of("idle press? ring! idle")) {
            private int outputs;

            @Override
            public boolean onRealClock() {
                return true;
            }

            @Override
            public int mostSteps() {
                return 9;
            }

            @Override
            public Unit unit() {
                return Unit.MILLISECONDS;
            }

            @Override
            public Reply await(Time limit) throws SystemFailure {
                Reply reply = super.await(limit);
                return new Reply(reply.output().map(it -> beeps.test(++outputs) ? "beep" : it), reply.passed());
            }
        };
    }

    private static void assertLearned(String model, Outcome outcome) {
        assertInstanceOf(Outcome.Confirmed.class, outcome.ending(), report(outcome));
        assertSameBehaviour(Models.of(model), outcome.automaton(), "50ms", "3s");
    }

    private static void assertSays(Outcome outcome, String... parts) {
        List.of(parts).forEach(part -> assertTrue(report(outcome).contains(part), report(outcome)));
    }

    private static String report(Outcome outcome) {
        return Report.of(outcome, Models::show);
    }
}
