package dev.surmise.timed.learning;

import static dev.surmise.timed.learning.Learning.learn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Budget;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemUnderTest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class EndingsTest {
    private static final TimedAutomaton STEPS = Models.of("""
            a up? one! b
            b down? a
            b up? two! reset:c c
            c down? b
            c late! c>=5 d""");

    @Test
    void staysWithinItsBudget() throws BadInputException {
        ModelSystem fewTests = new ModelSystem(STEPS);
        ModelSystem fewInputs = new ModelSystem(STEPS);
        assertEquals(
                new Outcome.OutOfBudget(Outcome.Resource.TESTS),
                within(new Budget(9, 1000, Optional.empty()), fewTests).ending());
        assertEquals(
                new Outcome.OutOfBudget(Outcome.Resource.INPUTS),
                within(new Budget(1000, 40, Optional.empty()), fewInputs).ending());
        assertEquals(9, fewTests.resets);
        assertTrue(fewInputs.inputs > 20 && fewInputs.inputs <= 40);
        assertEquals(
                new Outcome.OutOfBudget(Outcome.Resource.TIME),
                within(new Budget(9, 9, Optional.of(Duration.ZERO)), fewTests).ending());
    }

    @Test
    void keepsTheBestAutomatonWhenCancelled() throws BadInputException {
        ModelSystem system = new ModelSystem(STEPS);
        Outcome outcome = Learner.learn(
                Task.fromNothing("Model"), system, Settings.defaults(), Listener.NONE, () -> system.resets >= 20);
        assertEquals(new Outcome.Cancelled(), outcome.ending());
        assertTrue(outcome.automaton().outputs().contains("two"));
    }

    @Test
    void showsACrashWithTheShortestTest() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(STEPS) {
            @Override
            public void input(String name) throws SystemFailure {
                super.input(name);
                if (location().equals("d") && name.equals("down")) {
                    throw new SystemFailure(SystemFailure.Kind.EXIT, "It is gone.");
                }
            }
        });
        assertEquals(List.of("up? one! up? two! wait 5 late! down?"), runs(outcome, SystemFailure.Kind.EXIT));
        assertTrue(outcome.automaton().outputs().contains("one"));
        assertTrue(
                Report.of(outcome, Models::show).startsWith("It is gone.\nThe shortest test that shows it:\nup? one!"));
    }

    @Test
    void saysWhenACrashDoesNotComeAgain() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(STEPS) {
            private int given;

            @Override
            public void input(String name) throws SystemFailure {
                super.input(name);
                if (++given == 5) {
                    throw new SystemFailure(SystemFailure.Kind.EXIT, "It is gone.");
                }
            }
        });
        assertTrue(Report.of(outcome, Models::show).startsWith("It is gone.\nThe test passed when it was repeated"));
    }

    @Test
    void findsWhenInAWaitTheSystemFails() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(Models.of("a arm? reset:c b\nb boom! c>=90s a")) {
            @Override
            public Reply await(Time limit) throws SystemFailure {
                Reply reply = super.await(limit);
                if (reply.output().isPresent()) {
                    throw new SystemFailure(SystemFailure.Kind.EXIT, "It is gone.");
                }
                return reply;
            }
        });
        assertEquals(List.of("arm? wait 90s"), runs(outcome, SystemFailure.Kind.EXIT));
    }

    @Test
    void showsAFloodOfOutputs() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(Models.of("""
                a idle? a
                a go? b
                b again! b""")));
        assertEquals(List.of("go? again! again! again! again! again!"), runs(outcome, SystemFailure.Kind.FLOOD));
    }

    @Test
    void showsBothAnswersOfASystemThatContradictsItself() throws BadInputException {
        SplittableRandom coin = new SplittableRandom(1);
        Outcome outcome = learn(new CodedSystem(List.of("arm", "toss"), (input, now, armed) -> {
            armed[0] += input.equals("arm") ? 1 : 0;
            return input.equals("toss") && armed[0] > 0 && coin.nextBoolean() ? "heads" : "nothing";
        }));
        assertEquals(
                Set.of("arm? nothing! toss? heads!", "arm? nothing! toss? nothing!"),
                Set.copyOf(runs(outcome, SystemFailure.Kind.CONTRADICTION)));
    }

    @Test
    void takesEverNewOutputsForChanceAndNotForGuards() throws BadInputException {
        SplittableRandom ids = new SplittableRandom(1);
        Outcome outcome = learn(new CodedSystem(List.of("create"), (input, now, memory) -> "id" + ids.nextLong()));
        assertEquals(2, runs(outcome, SystemFailure.Kind.CONTRADICTION).size());
    }

    @Test
    void reloadsASystemWhoseStateSurvivesAReset() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(Models.of("a call? first! b\nb call? again! b")) {
            @Override
            public void reset() {}

            @Override
            public boolean reloadable() {
                return true;
            }

            @Override
            public void reload() throws SystemFailure {
                super.reset();
            }
        });
        assertEquals(new Outcome.Confirmed(0, Optional.empty()), outcome.ending());
        assertEquals(List.of("first", "again"), outcome.automaton().outputs());
    }

    @Test
    void reportsTheHorizonThatTheSystemCouldReach() throws BadInputException {
        Time most = Models.time("1050");
        Outcome outcome = learn(new ModelSystem(STEPS) {
            @Override
            public Reply await(Time limit) throws SystemFailure {
                return super.await(limit.compareTo(most) > 0 ? most : limit);
            }
        });
        assertEquals(new Outcome.Confirmed(0, Optional.empty()), outcome.ending());
        assertEquals(Models.time("1000"), outcome.horizon());
    }

    @Test
    void namesACounterWithAHighLimit() throws BadInputException {
        Outcome outcome =
                learn(new CodedSystem(List.of("call"), (input, now, calls) -> ++calls[0] < 100 ? "ok" : "refused"));
        Outcome.Counting counting = assertInstanceOf(Outcome.Counting.class, outcome.ending());
        assertEquals("call 100", counting.action() + " " + counting.times());
    }

    @Test
    void namesACounterThatKeepsTheAutomatonGrowing() throws BadInputException {
        Outcome outcome = learn(new CodedSystem(List.of("next"), (input, now, calls) -> "ticket" + ++calls[0]));
        assertEquals(
                "next",
                assertInstanceOf(Outcome.Counting.class, outcome.ending()).action());
        assertTrue(Report.of(outcome, Models::show).contains("Give the system a smaller limit"));
    }

    @Test
    void givesUpOnOutputsThatTellTheTime() throws BadInputException {
        Outcome outcome = learn(new CodedSystem(List.of("time"), (input, now, memory) -> "at" + now));
        assertInstanceOf(Outcome.Unexplained.class, outcome.ending());
    }

    private static Outcome within(Budget budget, SystemUnderTest system) throws BadInputException {
        return Learner.learn(
                Task.fromNothing("Model"),
                system,
                new Settings(1, budget, Optional.empty(), 2),
                Listener.NONE,
                Cancellation.NEVER);
    }

    private static List<String> runs(Outcome outcome, SystemFailure.Kind kind) {
        Outcome.Failed failed = assertInstanceOf(Outcome.Failed.class, outcome.ending());
        assertEquals(kind, failed.kind());
        return failed.runs().stream().map(Models::show).toList();
    }
}
