package dev.surmise.timed.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import dev.surmise.timed.analysis.Analysis;
import dev.surmise.timed.analysis.Finding;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Playback;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.comparison.Comparison;
import dev.surmise.timed.comparison.Verdict;
import dev.surmise.timed.learning.ModelSystem;
import dev.surmise.timed.learning.Outcome;
import dev.surmise.timed.learning.Settings;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.replay.ScenarioReplay;
import dev.surmise.worker.SystemFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
    private static final String DOOR = """
            shut open? opened! reset:c ajar
            shut lock? locked
            locked unlock? shut
            locked open? refused! locked
            ajar shut? c<10 shut
            ajar lock? held
            ajar beep! c>=30 reset:c ajar
            held unlock? reset:c ajar
            """;

    @Test
    void aSystemThatFollowsTheAutomatonPassesOnEachEdgeAndIgnoredInput() throws BadInputException {
        CheckOutcome outcome = check(Models.of(DOOR), Models.of(DOOR));

        assertInstanceOf(Outcome.Confirmed.class, outcome.ending().orElseThrow());
        assertEquals(List.of(), outcome.faults());
        assertEquals(
                8,
                outcome.passed().stream().filter(Place.OnEdge.class::isInstance).count());
        assertTrue(outcome.passed().contains(new Place.Ignoring("ajar", "shut")));
        assertFalse(outcome.passed().contains(new Place.Ignoring("shut", "open")));
    }

    @Test
    void findsTheWrongOrderOfTwoTimeoutsThatComeToTieByWaiting() throws BadInputException {
        String one = "a x! c>=2 reset:c a\n";
        String other = "a y! d>=3 reset:d a\n";
        String input = "a go? a\n";

        Fault fault = check(Models.of(input + one + other), Models.of(input + other + one))
                .faults()
                .get(0);

        assertEquals("wait 2 x! wait 1 y! wait 1 x! wait 2 x! y!", Models.show(fault.expected()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c<10                 | c<=10              | 4 | open? opened! wait 10 shut? wait 20 beep!
            c>=30                | c>=31              | 6 | open? opened! wait 30 beep!
            c>=30                | c>=29              | 6 | open? opened! wait 30 beep!
            refused!             | opened!            | 3 | lock? open? refused!
            locked unlock? shut  | locked unlock? held | 2 | lock? unlock? open? opened!
            held unlock? reset:c | held unlock?       | 7 |
            """)
    void blamesTheEdgeThatDiffersAndNotTheOneWhereItShows(String from, String to, int edge, @Nullable String test)
            throws BadInputException {
        List<Fault> faults =
                check(Models.of(DOOR), Models.of(DOOR.replace(from, to))).faults();

        assertEquals(
                List.of(new Place.OnEdge(edge)),
                faults.stream().map(Fault::place).toList());
        if (test != null) {
            assertEquals(test, Models.show(faults.get(0).expected()));
        }
    }

    @Test
    void namesTheEdgeThatTheSystemHasInPlaceOfAnIgnoredInput() throws BadInputException {
        Fault fault = check(Models.of(DOOR), Models.of(DOOR + "held shut? locked"))
                .faults()
                .get(0);

        assertEquals(new Place.Ignoring("held", "shut"), fault.place());
    }

    @Test
    void reportsTwoFaultsThatDoNotHideEachOther() throws BadInputException {
        TimedAutomaton system = Models.of(DOOR.replace("refused!", "").replace("c>=30", "c>=20"));

        assertEquals(
                Set.of(new Place.OnEdge(3), new Place.OnEdge(6)),
                check(Models.of(DOOR), system).faults().stream()
                        .map(Fault::place)
                        .collect(Collectors.toSet()));
    }

    @Test
    void testsTheInputsThatBothHaveAndNamesTheOthers() throws BadInputException {
        CheckOutcome outcome = check(
                Models.of(DOOR), Models.of(DOOR.replace(" lock?", " bolt?").replace("c>=30", "c>=20")));

        assertEquals(List.of("lock"), outcome.missingInputs());
        assertEquals(List.of("bolt"), outcome.extraInputs());
        assertEquals(new Place.OnEdge(6), outcome.faults().get(0).place());
    }

    @Test
    void findsASilentTimeOutWithAnotherPeriod() throws BadInputException {
        String window = """
                free ask? yes! used
                free c>=10 reset:c free
                used ask? no! used
                used c>=10 reset:c free
                """;
        TimedAutomaton slower = Models.of(window.replace("used c>=10", "used c>=11"));

        assertEquals(List.of(), check(Models.of(window), Models.of(window)).faults());
        assertEquals(
                "ask? yes! wait 10 ask? yes!",
                Models.show(check(Models.of(window), slower).faults().get(0).expected()));
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 12})
    void blamesASilentTimeOutWithAWrongConstantAndDoesNotSuggestDroppingIt(int wrong) throws BadInputException {
        String window = """
                free ask? yes! half
                free c>=10 reset:c free
                half ask? yes! used
                half c>=10 free
                used ask? no! used
                used c>=10 free
                """;

        Fault fault = check(Models.of(window.replace("half c>=10", "half c>=" + wrong)), Models.of(window))
                .faults()
                .get(0);

        assertEquals(new Place.OnEdge(3), fault.place());
        assertEquals(Optional.empty(), fault.remedy());
    }

    @Property(tries = 40, seed = "1")
    void findsAFaultJustIfThereIsOneAndItsTestShowsIt(@ForAll long seed) throws BadInputException, SystemFailure {
        TimedAutomaton spec = Models.random(seed, 4, 2);
        Assume.that(Analysis.of(spec).stream().noneMatch(Finding.OutputLoop.class::isInstance));
        SplittableRandom random = new SplittableRandom(seed);
        List<Edge> edges = new ArrayList<>(spec.edges());
        int index = random.nextInt(edges.size());
        Edge old = edges.get(index);
        edges.set(
                index,
                new Edge(old.from(), old.input(), old.outputs(), old.guard(), old.resets(), "l" + random.nextInt(4)));
        TimedAutomaton system = Models.of(edges);

        List<Fault> faults = check(spec, system).faults();

        assertEquals(Comparison.of(spec, system, Cancellation.NEVER) instanceof Verdict.Same, faults.isEmpty());
        for (Fault fault : faults) {
            assertEquals(Optional.empty(), Playback.of(spec, fault.expected()).failure());
            assertTrue(ScenarioReplay.run(fault.expected(), new ModelSystem(system), moment -> {})
                    .isPresent());
        }
    }

    private static CheckOutcome check(TimedAutomaton spec, TimedAutomaton system) throws BadInputException {
        return Checker.check(
                new Task("Door", Optional.of(spec), List.of()),
                new ModelSystem(system),
                Settings.defaults(),
                effort -> {},
                Cancellation.NEVER);
    }
}
