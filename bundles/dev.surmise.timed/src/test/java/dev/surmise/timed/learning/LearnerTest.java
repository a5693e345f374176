package dev.surmise.timed.learning;

import static dev.surmise.timed.learning.Learning.assertSameBehaviour;
import static dev.surmise.timed.learning.Learning.learn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Budget;
import dev.surmise.core.Cancellation;
import dev.surmise.timed.Models;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnerTest {
    private static final String DOOR = """
            shut open? reset:c ajar
            ajar close? c<3 shut
            ajar close? click! c>=3 locked
            ajar beep! c>=8 reset:c ajar
            locked key? shut""";

    @Test
    void learnsGuardsAndTimeoutsWithoutHints() throws BadInputException {
        Outcome outcome = learn(new ModelSystem(Models.of(DOOR)));
        assertEquals(new Outcome.Confirmed(0, Optional.of(Models.time("30000"))), outcome.ending());
        assertEquals(outcome.effort().tests(), outcome.agreeing());
        assertSameBehaviour(Models.of(DOOR), outcome.automaton(), "0.5", "8");
        assertEquals(
                List.of(3, 5),
                List.of(
                        outcome.automaton().locations().size(),
                        outcome.automaton().edges().size()));
    }

    @Property(seed = "1", tries = 12, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void learnsRandomAutomataExactly(@ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int locations)
            throws BadInputException {
        TimedAutomaton model = Models.random(seed, locations, 1);
        assertSameBehaviour(model, learn(new ModelSystem(model)).automaton(), "0.5", "8");
    }

    @ParameterizedTest
    @CsvSource({"<,>=,0.004", "<=,>,7", "<,>=,86400000", "<=,>,30s", "<,>=,12345ms", "<,>=,30d"})
    void findsTheExactBoundaryAtAnyScale(String below, String above, String constant) throws BadInputException {
        TimedAutomaton cache = Models.of("""
                empty get? miss! empty
                empty put? reset:c full
                full put? reset:c full
                full get? hit! c%s%s full
                full get? miss! c%s%s empty""".formatted(below, constant, above, constant));
        TimedAutomaton learned = learn(new ModelSystem(cache)).automaton();
        assertEquals(bounds(cache), bounds(learned));
        assertEquals(2, learned.locations().size());
    }

    @Test
    void learnsAFixedWindowWithSilentTimeouts() throws BadInputException {
        TimedAutomaton limiter = Models.of("""
                free get? yes! used
                free c>=4 reset:c free
                used get? no! used
                used c>=4 reset:c free""");
        Outcome outcome = learn(new ModelSystem(limiter));
        assertInstanceOf(Outcome.Confirmed.class, outcome.ending());
        assertSameBehaviour(limiter, outcome.automaton(), "0.5", "4");
    }

    @Test
    void changesOnlyThePeriodOfAWindowThatHasChanged() throws BadInputException {
        String limiter = """
                free get? yes! half
                free c>=10s reset:c free
                half get? yes! used
                half c>=10s reset:c free
                used get? no! used
                used c>=10s reset:c free""";
        TimedAutomaton changed = Models.of(limiter.replace("10s", "12s"));
        assertEquals(
                changed,
                learn(startingFrom(Models.of(limiter)), new ModelSystem(changed))
                        .automaton());
    }

    @Test
    void writesGuardsWhereTheyCanSayWhatASilentTimeoutDoes() throws BadInputException {
        TimedAutomaton lock = Models.of("""
                free get? yes! reset:c held
                held get? no! held
                held c>=4 free""");
        TimedAutomaton learned = learn(new ModelSystem(lock)).automaton();
        assertSameBehaviour(lock, learned, "0.5", "4");
        assertTrue(learned.edges().stream().allMatch(edge -> edge.input().isPresent()), learned::toString);
    }

    @Test
    void refusesASpecInWhichTimeStops() {
        assertThrows(
                BadInputException.class,
                () -> learn(startingFrom(Models.of("a go? a\na a")), new ModelSystem(Models.of("a go? a"))));
    }

    @Test
    void runsManyTestsAfterOneReset() throws BadInputException {
        Effort effort = learn(new ModelSystem(Models.of(DOOR))).effort();
        assertTrue(effort.inputs() > 20 * effort.tests(), effort::toString);
    }

    @Test
    void addsAClockForATimerThatCoincidesWithAnother() throws BadInputException {
        TimedAutomaton sensor = Models.of("""
                off power? reset:x reset:y on
                on power? off
                on sample! x>=1 reset:x on
                on send! y>=12 reset:y on""");
        TimedAutomaton learned = learn(new ModelSystem(sensor)).automaton();
        assertSameBehaviour(sensor, learned, "0.5", "12");
        assertEquals(2, learned.locations().size());
    }

    @Test
    void findsALongExpiryBehindAShortOneThatEachUseRestarts() throws BadInputException {
        TimedAutomaton session = Models.of("""
                out use? denied! out
                out login? reset:x reset:y in
                in login? reset:x reset:y in
                in use? served! x<1min y<30min reset:x in
                in use? denied! x>=1min out
                in use? denied! x<1min y>=30min out""");
        assertSameBehaviour(session, learn(new ModelSystem(session)).automaton(), "30s", "30min");
    }

    @Test
    void findsAnExpiryBehindAHeartbeat() throws BadInputException {
        TimedAutomaton lease = Models.of("""
                idle take? reset:x reset:y held
                held expired! y>=1h idle
                held beat! x>=1s reset:x held""");
        assertEquals(bounds(lease), bounds(learn(new ModelSystem(lease)).automaton()));
    }

    @Test
    void testsAnEdgeThatOnlyJustTheRightClockValuesReach() throws BadInputException {
        String right = "a first? reset:x b\nb second? reset:y c\nc ask? fine! a";
        String wrong = right.replace("c ask?", "c ask? wrong! x>=10s x<11s y>=4s y<4100ms a\nc ask?");
        ModelSystem system = new ModelSystem(Models.of(right + "\nc late! y>=1d a"));
        List<Edge> learned =
                learn(startingFrom(Models.of(wrong)), system).automaton().edges();
        assertTrue(learned.stream().noneMatch(edge -> edge.outputs().contains("wrong")), learned::toString);
    }

    @Test
    void saysThatItDidNotTestWhatLiesBeyondTheHorizon() throws BadInputException {
        Outcome outcome = learn(
                startingFrom(Models.of("a go? reset:c b\nb late! c>=5000d a")),
                new ModelSystem(Models.of("a go? reset:c b\nb late! c>=6000d a")));
        assertTrue(Report.of(outcome, Models::show).contains("except 1 that no test could get to"));
    }

    @Test
    void movesATimeoutOntoTheSystemsGrid() throws BadInputException {
        TimedAutomaton system = Models.of("a go? reset:c b\nb done! c>=3ms a");
        assertEquals(
                system,
                learn(startingFrom(Models.of("a go? reset:c b\nb done! c>=2500us a")), new ModelSystem(system))
                        .automaton());
    }

    @Test
    void learnsOutputsAtTheStart() throws BadInputException {
        TimedAutomaton greeter = Models.of("""
                new hello! ready! idle
                idle ping? pong! idle""");
        assertSameBehaviour(greeter, learn(new ModelSystem(greeter)).automaton(), "1", "1");
    }

    @Test
    void givesTheSameResultOnAnyNumberOfThreads() throws BadInputException {
        List<String> results = new ArrayList<>();
        for (int threads : new int[] {1, 3}) {
            Settings settings = new Settings(7, Budget.UNLIMITED, Optional.empty(), threads);
            Outcome outcome = Learner.learn(
                    Task.fromNothing("Model"),
                    new ModelSystem(Models.random(3, 4, 1)),
                    settings,
                    Listener.NONE,
                    Cancellation.NEVER);
            results.add(outcome.automaton() + " after " + outcome.effort().tests());
        }
        assertEquals(results.get(0), results.get(1));
    }

    @Test
    void returnsARightSpecificationAsItWas() throws BadInputException {
        TimedAutomaton clumsy = Models.of(DOOR + "\nlocked open? reset:c locked\nunused key? shut");
        assertEquals(
                clumsy,
                learn(startingFrom(clumsy), new ModelSystem(Models.of(DOOR))).automaton());
    }

    @ParameterizedTest
    @CsvSource({
        "c>=8,c>=9",
        "key? shut,key? ajar",
        "open? reset:c,open?",
        "click! c>=3 locked,click! c>=3 shut",
        "c<3,c<2"
    })
    void changesOnlyTheLineThatIsWrong(String right, String wrong) throws BadInputException {
        TimedAutomaton door = Models.of(DOOR);
        Outcome outcome = learn(startingFrom(Models.of(DOOR.replace(right, wrong))), new ModelSystem(door));
        assertEquals(door.edges(), outcome.automaton().edges());
    }

    @Test
    void keepsTheUsersTargetWhereAnotherWouldBehaveAlike() throws BadInputException {
        String session = """
                out login? reset:c in
                out use? no! out
                in login? reset:c in
                in use? yes! c<=15min reset:c in
                in use? no! c>15min out""";
        TimedAutomaton shorter = Models.of(session.replace("15min", "10min"));
        assertEquals(
                shorter,
                learn(startingFrom(Models.of(session)), new ModelSystem(shorter))
                        .automaton());
    }

    @Test
    void triesTheScenariosOfTheSpecification() throws BadInputException {
        String code = "3141592653";
        CodedSystem lock = new CodedSystem(
                IntStream.range(0, 10).mapToObj(Integer::toString).toList(), (digit, now, typed) -> {
                    typed[0] = typed[0] < 6 && code.startsWith(digit, (int) typed[0]) ? typed[0] + 1 : 0;
                    return typed[0] == 6 ? "open" : "beep";
                });
        Scenario opening = new Scenario(
                "opens",
                code.chars()
                        .limit(6)
                        .<Scenario.Step>mapToObj(digit -> new Scenario.Input(Character.toString(digit)))
                        .toList());
        assertTrue(learn(new Task("Lock", Optional.empty(), List.of(opening)), lock)
                .automaton()
                .outputs()
                .contains("open"));
    }

    @Test
    void dropsTheEdgesOfAnInputThatTheSystemNoLongerHas() throws BadInputException {
        Task task = startingFrom(Models.of(DOOR + "\nlocked knock? shut"));
        assertEquals(
                Models.of(DOOR), learn(task, new ModelSystem(Models.of(DOOR))).automaton());
    }

    @Test
    void refusesASpecificationThatDoesNotFitTheSystem() {
        ModelSystem door = new ModelSystem(Models.of(DOOR));

        assertEquals(
                "system-unit",
                assertThrows(BadInputException.class, () -> learn(startingFrom(Models.of("a open? c<3s a")), door))
                        .problems()
                        .get(0)
                        .code());
    }

    private static Task startingFrom(TimedAutomaton automaton) {
        return new Task(automaton.name(), Optional.of(automaton), List.of());
    }

    private static Set<Bound> bounds(TimedAutomaton automaton) {
        return automaton.edges().stream().flatMap(edge -> edge.guard().stream()).collect(Collectors.toSet());
    }
}
