package dev.surmise.timed.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Budget;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.saving.RunFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumingTest {
    private static final String DOOR = """
            shut open? opened! reset:c ajar
            shut lock? locked
            locked lock? shut
            locked open? rattle! locked
            ajar close? c<2 slam! shut
            ajar close? c>=2 shut
            ajar beep! c>=5 reset:c ajar""";
    private static final long ALL = Long.MAX_VALUE;

    private record Sitting(Outcome outcome, SavedRun saved, int tests, int inputs) {}

    @Test
    void aFinishedRunIsConfirmedAgainWithFewTests() throws BadInputException {
        Sitting first = sit(DOOR, Optional.empty(), ALL);
        Sitting second = sit(DOOR, Optional.of(first.saved), ALL);
        assertLearned(Models.of(DOOR), second);
        assertTrue(second.tests < first.tests / 2, second.tests + " of " + first.tests);
        assertTrue(second.inputs < first.inputs / 2, second.inputs + " of " + first.inputs);
        assertTrue(second.outcome.remarks().get(0).contains("come from the saved run"));
    }

    @Test
    void shortSittingsAddUpToAConfirmedResult() throws BadInputException {
        int whole = sit(DOOR, Optional.empty(), ALL).tests;
        Sitting last = sit(DOOR, Optional.empty(), whole / 3);
        for (int left = 6; left > 0 && !last.outcome.succeeded(); left--) {
            last = sit(DOOR, Optional.of(last.saved), whole / 3);
        }
        assertLearned(Models.of(DOOR), last);
    }

    /** Nothing says that the code has changed, so the tests must find that out. */
    @ParameterizedTest
    @CsvSource({
        "c>=5,c>=6",
        "rattle!,creak!",
        "locked lock? shut,locked lock? ajar",
        "lock?,bolt?",
        "2,3",
        "'opened! reset:c',opened!"
    })
    void findsAndDropsStaleTests(String before, String after) throws BadInputException {
        String changed = DOOR.replace(before, after);
        Sitting second = sit(changed, Optional.of(sit(DOOR, Optional.empty(), ALL).saved), ALL);
        assertLearned(Models.of(changed), second);
        assertTrue(second.outcome.remarks().get(0).startsWith("The code has changed"));
        second.saved
                .all()
                .forEach(test -> assertEquals(
                        Optional.empty(), Playback.of(Models.of(changed), test).failure()));
    }

    @Test
    void recoversFromAStaleTestThatOnlyALaterOneContradicts() throws BadInputException {
        SavedRun old = sit(DOOR, Optional.empty(), ALL).saved;
        List<Scenario> quiet = old.all().stream()
                .filter(test -> !Models.show(test).contains("rattle!")
                        && !Models.show(test).contains("beep!"))
                .limit(40)
                .collect(Collectors.toCollection(ArrayList::new));
        quiet.add(1, longRattle());
        Sitting second = sit(
                DOOR.replace("rattle!", "creak!"),
                Optional.of(new SavedRun(old.best(), List.of(), quiet, List.of(), 0, old.horizon(), true)),
                ALL);
        assertLearned(Models.of(DOOR.replace("rattle!", "creak!")), second);
        assertTrue(
                second.outcome.remarks().get(0).contains("1 is stale"),
                second.outcome.remarks().get(0));
    }

    @Test
    void anInterruptedResumeAfterAChangeKeepsTheOldTestsApart() throws BadInputException {
        SavedRun old = sit(DOOR, Optional.empty(), ALL).saved;
        String changed = DOOR.replace("c>=5", "c>=6");
        SavedRun cut = sit(changed, Optional.of(old.forChangedCode()), 2).saved;
        assertTrue(cut.all().size() >= old.all().size());
        assertTrue(cut.observations().size() + cut.lessons().size() <= 2);
        assertLearned(Models.of(changed), sit(changed, Optional.of(cut), ALL));
    }

    @Test
    void refusesTheRunOfAnotherSystem() throws BadInputException {
        Optional<SavedRun> door = Optional.of(sit(DOOR, Optional.empty(), 20).saved);
        assertThrows(BadInputException.class, () -> sit("dark press? on! dark", door, ALL));
        assertThrows(BadInputException.class, () -> sit(DOOR.replaceAll("\\d", "$0s"), door, ALL));
    }

    @Property(seed = "1", tries = 10)
    void aFileGivesBackWhatWasSavedAndRefusesAnyPartOfIt(@ForAll long seed) throws BadInputException {
        SavedRun run = sit(Models.random(seed, 3, 1), Optional.empty(), 30).saved;
        String text = RunFile.write(run, "stamp");
        assertEquals(run, RunFile.read(text).forCode("stamp"));
        assertFalse(RunFile.read(text).forCode("other").sameCode());
        assertThrows(
                BadInputException.class, () -> RunFile.read(text.substring(0, Math.floorMod(seed, text.length() - 2))));
    }

    /** Too long for a spot check. */
    private static Scenario longRattle() {
        List<Scenario.Step> steps = new ArrayList<>(List.of(new Scenario.Input("lock")));
        for (int i = 0; i < 250; i++) {
            steps.addAll(List.of(new Scenario.Input("open"), new Scenario.Output("rattle")));
        }
        return new Scenario("test", steps);
    }

    private static void assertLearned(TimedAutomaton model, Sitting sitting) {
        assertInstanceOf(Outcome.Confirmed.class, sitting.outcome.ending());
        Learning.assertSameBehaviour(model, sitting.outcome.automaton(), "0.5", "8");
    }

    private static Sitting sit(String model, Optional<SavedRun> earlier, long tests) throws BadInputException {
        return sit(Models.of(model), earlier, tests);
    }

    private static Sitting sit(TimedAutomaton model, Optional<SavedRun> earlier, long tests) throws BadInputException {
        List<SavedRun> saved = new ArrayList<>();
        Listener saver = new Listener() {
            @Override
            public void checkpoint(Supplier<SavedRun> state, boolean last) {
                if (last) {
                    saved.add(state.get());
                }
            }
        };
        ModelSystem system = new ModelSystem(model);
        Task task = Task.fromNothing("Model");
        Settings settings = new Settings(1, new Budget(tests, ALL, Optional.empty()), Optional.empty(), 2);
        Outcome outcome =
                Learner.learn(earlier.map(task::resuming).orElse(task), system, settings, saver, Cancellation.NEVER);
        return new Sitting(outcome, saved.get(0), system.resets, system.inputs);
    }
}
