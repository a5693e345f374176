package dev.surmise.timed.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Run;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.logs.LogFormat;
import dev.surmise.timed.logs.TimedLog;
import dev.surmise.timed.logs.TimedLogs;
import dev.surmise.timed.logs.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PassiveTest {
    private static final String DOOR = """
            shut open? opened! reset:c ajar
            ajar close? c<2s slam! shut
            ajar close? c>=2s shut
            ajar beep! c>=5s reset:c ajar""";

    @Test
    void learnsAModelFromItsLogAndSaysThatNothingWasTested() throws BadInputException {
        Outcome outcome = fromLog(Task.fromNothing("Door").withLog(log(Models.of(DOOR), 100, 0, 1)));
        Learning.assertSameBehaviour(Models.of(DOOR), outcome.automaton(), "250ms", "6s");
        assertEquals(4, outcome.automaton().edges().size());
        assertTrue(Report.of(outcome, Models::show).contains("the log's 100 runs. Nothing was tested"));
    }

    @Test
    void explainsWhatComesLateInOneLongRun() throws BadInputException {
        StringBuilder csv = new StringBuilder("time,event\n");
        for (int time = 0; time < 1000; time++) {
            csv.append(time + ",ping?\n" + time + ",pong!\n");
        }
        Outcome outcome = fromLog(Task.fromNothing("Echo").withLog(read(csv + "1000,quit?\n1000,bye!\n")));
        assertEquals(List.of("pong", "bye"), outcome.automaton().outputs());
        assertEquals(1, outcome.agreeing());
    }

    @Test
    void changesOnlyWhatTheLogContradicts() throws BadInputException {
        TimedAutomaton written = Models.of(DOOR.replace("5s", "7s"));
        Task task = new Task("Model", Optional.of(written), List.of()).withLog(log(Models.of(DOOR), 30, 0, 1));
        assertEquals(Models.of(DOOR), fromLog(task).automaton());
    }

    @Test
    void refusesANoisyLogAndLearnsItWithATolerance() throws BadInputException {
        TimedLog noisy = log(Models.of(DOOR), 100, 4, 1);
        String message = String.valueOf(
                assertThrows(BadInputException.class, noisy::requireExactTimes).getMessage());
        assertTrue(message.contains("opened! comes from 0 to 4ms after an earlier event"), message);
        Outcome outcome = fromLog(Task.fromNothing("Door").withLog(noisy.withoutNoise(Models.time("5ms"))));
        Learning.assertSameBehaviour(Models.of(DOOR), outcome.automaton(), "250ms", "6s");
    }

    @Property(seed = "1", tries = 30)
    void whatIsLeftOfANoisyLogIsTrueOfTheModel(@ForAll long seed) throws BadInputException {
        TimedAutomaton model = Models.of(DOOR);
        log(model, 20, 0, seed).requireExactTimes();
        TimedLog cleaned = log(model, 20, 4, seed).withoutNoise(Models.time("5ms"));
        cleaned.scenarios()
                .forEach(run ->
                        assertEquals(Optional.empty(), Playback.of(model, run).failure()));
        assertTrue(
                cleaned.scenarios().stream().mapToInt(run -> run.steps().size()).sum() > 300);
    }

    @Test
    void cutsARunAtAnInputThatOvertookAnOutput() throws BadInputException {
        TimedLog log = read("run,time_ms,event\n1,0,a?\n1,1001,b!\n2,0,a?\n2,1000,b!\n3,10,a?\n3,1012,c?\n3,1013,b!\n"
                        + "4,0,a?\n4,1002,b!")
                .withoutNoise(Models.time("5ms"));
        assertEquals(
                List.of("a? wait 1s b!", "a? wait 1s b!", "wait 10ms a?", "a? wait 1s b!"),
                log.scenarios().stream().map(Models::show).toList());
        assertEquals("run-cut", log.warnings().get(0).code());
    }

    @Test
    void givesUpOnALogOfChance() throws BadInputException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder csv = new StringBuilder("run,time,event\n");
        for (int i = 0; i < 400; i++) {
            csv.append(i / 10 + "," + i + ",toss?\n" + i / 10 + "," + i
                    + (random.nextBoolean() ? ",heads!\n" : ",tails!\n"));
        }
        Settings hasty =
                new Settings(1, Settings.defaults().budget(), Optional.empty(), 2, new Tuning(6, 2, 6, 2, 0.2, 0.8, 1));
        Outcome outcome = Learner.learnFromLog(
                Task.fromNothing("Coin").withLog(read(csv.toString())), hasty, Listener.NONE, Cancellation.NEVER);
        assertTrue(assertInstanceOf(Outcome.Unexplained.class, outcome.ending())
                .run()
                .name()
                .contains("up to line"));
    }

    @Test
    void dropsAndCountsTheRunsThatTheSystemContradicts() throws BadInputException {
        TimedAutomaton now = Models.of(DOOR.replace("slam!", "bang!"));
        TimedLog old = log(Models.of(DOOR), 40, 0, 1);
        long stale = old.scenarios().stream()
                .filter(run -> Models.show(run).contains("slam!"))
                .count();
        Outcome outcome = Learning.learn(Task.fromNothing("Door").withLog(old), new ModelSystem(now));
        Learning.assertSameBehaviour(now, outcome.automaton(), "250ms", "6s");
        assertTrue(
                outcome.remarks().get(0).startsWith("Of 40 logged runs, " + stale + " are stale"),
                outcome.remarks().get(0));
    }

    @Test
    void aLogShowsWhatTestsWouldNotFind() throws BadInputException {
        TimedAutomaton safe = Models.of("shut knock? c>=4321ms c<=4321ms opened! shut");
        Task task = Task.fromNothing("Safe").withLog(read("time_ms,event\n4321,knock?\n4321,opened!"));
        assertEquals(
                safe.edges().get(0).outputs(),
                Learning.learn(task, new ModelSystem(safe)).automaton().outputs());
    }

    private static Outcome fromLog(Task task) throws BadInputException {
        return Learner.learnFromLog(task, Settings.defaults(), Listener.NONE, Cancellation.NEVER);
    }

    private static TimedLog read(String csv) throws BadInputException {
        return TimedLogs.read(csv, LogFormat.GUESSED, Vocabulary.NONE);
    }

    /** Random runs, in which each output is logged up to so many milliseconds late. */
    private static TimedLog log(TimedAutomaton model, int runs, int noise, long seed) throws BadInputException {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder csv = new StringBuilder("run,time,event\n");
        for (int number = 0; number < runs; number++) {
            Run run = new Run(model);
            Time now = Time.ZERO;
            for (int left = 12; left >= 0; left--) {
                Time end = now.plus(Time.of(500L * random.nextInt(1, 16), Unit.MILLISECONDS));
                for (Optional<Run.Due> due = run.await(end.minus(now));
                        due.isPresent();
                        due = run.await(end.minus(now))) {
                    now = now.plus(due.get().after());
                    Time logged = now.plus(Time.of(now.equals(end) ? 0 : random.nextInt(noise + 1), Unit.MILLISECONDS));
                    csv.append(number + "," + logged + "," + due.get().output() + "!\n");
                }
                now = end;
                String input = model.inputs().get(random.nextInt(model.inputs().size()));
                run.input(input);
                csv.append(number + "," + now + "," + (left == 0 ? "end" : input + "?") + "\n");
            }
        }
        return read(csv.toString());
    }
}
