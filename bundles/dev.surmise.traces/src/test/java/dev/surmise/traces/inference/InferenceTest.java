package dev.surmise.traces.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.traces.internal.learning.Randomness;
import dev.surmise.traces.internal.tree.Tally;
import dev.surmise.traces.machines.Difference;
import dev.surmise.traces.machines.Paths;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InferenceTest {
    private static final String SESSION = "a(b|cd+c)*e";

    private final Random random = new Random(7);

    private static Inferred infer(Sample sample, Settings settings) throws BadInputException {
        return Inference.infer(sample, settings, progress -> {}, Cancellation.NEVER);
    }

    private static Inferred infer(String... lines) throws BadInputException {
        return infer(Samples.of(lines), Settings.DEFAULT);
    }

    private static Settings tolerating(double share) {
        return new Settings(1, 2, Optional.empty(), share);
    }

    private String[] sessions(int count) {
        return Stream.generate(() -> Samples.session(random)).limit(count).toArray(String[]::new);
    }

    private static void assertIsSession(Inferred inferred) {
        StateMachine session = new StateMachine(
                "0",
                IntStream.range(0, 5)
                        .mapToObj(state -> new StateMachine.State("" + state, state == 4))
                        .toList(),
                Stream.of("0 a 1", "1 b 1", "1 c 2", "2 d 3", "3 d 3", "3 c 1", "1 e 4")
                        .map(edge -> new StateMachine.Edge(
                                edge.substring(0, 1), edge.substring(2, 3), edge.substring(4), OptionalLong.empty()))
                        .toList());
        assertEquals(Optional.empty(), Difference.shortest(session, inferred.machine()));
        assertEquals(5, inferred.machine().states().size());
    }

    @Test
    void findsAProtocolInGoodTracesAlone() throws BadInputException {
        Inferred inferred = infer(sessions(300));
        assertIsSession(inferred);
        assertEquals(Ending.SETTLED, inferred.ending());
        assertEquals(OptionalLong.of(300), inferred.machine().edges().get(0).traffic());
        assertEquals(new Accuracy(30, 30, 0, 0), inferred.heldOut());
    }

    @Test
    void findsTheSameProtocolWhenEachTraceWasCopied() throws BadInputException {
        assertIsSession(infer(Stream.of(sessions(600))
                .distinct()
                .flatMap(line -> Stream.of(line, line))
                .toArray(String[]::new)));
    }

    @Test
    void countsWhereEveryTraceDoes() throws BadInputException {
        Inferred inferred = infer(Collections.nCopies(40, "+aaab").toArray(String[]::new));
        assertTrue(Samples.accepts(inferred, "aaab"));
        assertFalse(Samples.accepts(inferred, "aab") || Samples.accepts(inferred, "aaaab"));
    }

    @Test
    void learnsFromLabelsWhenStringsAreRandom() throws BadInputException {
        Predicate<String> rule = word -> word.replace("b", "").length() % 5 == 0 || word.endsWith("abb");
        Inferred inferred = infer(Stream.generate(() -> Samples.randomWord(2, 4 + random.nextInt(10), random))
                .limit(1500)
                .map(word -> (rule.test(word) ? "+" : "-") + word)
                .toArray(String[]::new));
        for (int i = 0; i < 200; i++) {
            String word = Samples.randomWord(2, 40, random);
            assertEquals(rule.test(word), Samples.accepts(inferred, word), word);
        }
    }

    @Test
    void leavesOutTheEventThatFailed() throws BadInputException {
        Inferred inferred = infer("+abbc", "+ac", "+abc", "!b", "!abcb", "!aa");
        assertEquals(List.of(), inferred.misjudged());
        assertFalse(Samples.accepts(inferred, "bac") || Samples.accepts(inferred, "aac"));
    }

    @Test
    void keepsARareEdgeOfALargeLogAndCallsItWeak() throws BadInputException {
        String[] lines = Stream.generate(
                        () -> "+a" + Samples.randomWord(2, 60, random).replace('a', 'c') + "e")
                .limit(2500)
                .toArray(String[]::new);
        lines[1234] = "+abde";
        Inferred inferred = infer(lines);
        assertEquals(List.of(), inferred.misjudged());
        assertTrue(
                inferred.weakEdges().stream().anyMatch(edge -> edge.event().equals("d")),
                inferred.report().toString());
    }

    @Test
    void heldOutTracesShowThatNoiseCannotBeLearned() throws BadInputException {
        Inferred inferred = infer(Stream.generate(() -> Samples.randomWord(2, 9, random))
                .distinct()
                .limit(60)
                .map(word -> (random.nextBoolean() ? "+" : "-") + word)
                .toArray(String[]::new));
        assertEquals(List.of(), inferred.misjudged());
        assertEquals(60, inferred.heldOut().good() + inferred.heldOut().bad());
        assertTrue(inferred.heldOut().balanced() < 0.75, inferred.heldOut().toString());
    }

    @Test
    void namesBothPlacesOfAContradiction() {
        BadInputException refusal =
                assertThrows(BadInputException.class, () -> infer("+ab", "+a", "-ab", "!cd", "+cde"));
        assertEquals(
                List.of(
                        "The same trace is good at line 1 and bad at line 3.",
                        "After the same events, the next one fails at line 4 and is allowed at line 5.",
                        "Correct the labels, or allow a share of wrong labels of at least 41%."),
                refusal.problems().stream().map(Problem::message).toList());
    }

    @Test
    void seesThroughAShareOfWrongLabels() throws BadInputException {
        List<String> lines = new ArrayList<>(List.of(sessions(400)));
        Stream.generate(() -> Samples.randomWord(5, 1 + random.nextInt(6), random))
                .filter(word -> !word.matches(SESSION))
                .limit(100)
                .forEach(word -> lines.add("-" + word));
        lines.addAll(List.of("+abde", "+ba", "+acce", "-abbe", "-abbbbcdcbbbcddcbe"));
        Inferred inferred = infer(Samples.of(lines.toArray(String[]::new)), tolerating(0.02));
        assertIsSession(inferred);
        assertEquals(5, inferred.misjudged().size());
    }

    @Test
    void aStateThatEveryTracePassesIsNotPresumedToAccept() throws BadInputException {
        assertFalse(Samples.accepts(infer("+abc", "+ac", "+ac", "+abbc", "-b", "-ab"), ""));
    }

    @Test
    void aFewFailuresDoNotOutvoteManyGoodTraces() throws BadInputException {
        Sample sample = Samples.of(
                Stream.concat(Stream.of(sessions(300)), Stream.of("!a", "!a")).toArray(String[]::new));
        assertIsSession(infer(sample, tolerating(0.007)));
    }

    @Test
    void aRunThatIsCancelledAtOnceStillAcceptsTheGoodTraces() throws BadInputException {
        Inferred inferred = Inference.infer(Samples.of(sessions(50)), Settings.DEFAULT, progress -> {}, () -> true);
        assertEquals(List.of(), inferred.misjudged());
        assertEquals(Ending.CANCELLED, inferred.ending());
    }

    @Test
    void refusesMoreContradictionsThanTheShareAllows() {
        Sample sample = Samples.of("+a", "-a", "+b", "-b", "+c");
        assertTrue(assertThrows(BadInputException.class, () -> infer(sample, tolerating(0.2)))
                .toString()
                .contains("at least 41%"));
    }

    @Test
    void refusesASampleWithoutGoodTracesOrWithTooManyEvents() {
        assertThrows(BadInputException.class, () -> infer("-a"));
        Sample wide = new Sample(
                IntStream.range(0, 2001).mapToObj(id -> "user " + id).toList(),
                Samples.of("+a").traces());
        assertTrue(assertThrows(BadInputException.class, () -> infer(wide, Settings.DEFAULT))
                .toString()
                .contains("'user 2000'"));
    }

    @Test
    void keepsToANumberOfStates() throws BadInputException {
        Sample sample = Samples.of(Collections.nCopies(50, "+abababababc").toArray(String[]::new));
        assertEquals(12, infer(sample, Settings.DEFAULT).machine().states().size());
        Inferred small = infer(sample, new Settings(1, 2, Optional.empty(), 0, 4));
        assertTrue(small.machine().states().size() <= 4 && Samples.accepts(small, "abababababc"));
    }

    @Test
    void saysHowToGetAnOverviewOfAMachineThatCounts() {
        StateMachine stack = new StateMachine(
                "0",
                IntStream.rangeClosed(0, 50)
                        .mapToObj(depth -> new StateMachine.State("" + depth, true))
                        .toList(),
                List.of());
        List<String> report = new Inferred(
                        stack, Ending.SETTLED, new Accuracy(28, 28, 2, 2), List.of(), 300, Integer.MAX_VALUE)
                .report();
        assertTrue(report.get(report.size() - 1).contains("--max-states"), report.toString());
    }

    @Test
    void givesUpSoonOnNoiseAndSaysSo() throws BadInputException {
        Sample sample = labelled(word -> random.nextBoolean());
        assertTrue(Randomness.looksLikeNoise(Tally.of(sample.traces()), 5));
        Inferred inferred = infer(sample, Settings.DEFAULT);
        assertEquals(List.of(), inferred.misjudged());
        assertTrue(
                inferred.report().toString().contains("hardly better than guessing"),
                inferred.report().toString());
    }

    @Test
    void findsParityAlthoughItLooksLikeNoise() throws BadInputException {
        Sample sample = labelled(word -> word.replace("a", "").length() % 2 == 0);
        assertTrue(Randomness.looksLikeNoise(Tally.of(sample.traces()), 5));
        assertEquals(2, infer(sample, Settings.DEFAULT).machine().states().size());
    }

    @Test
    void labelsThatDependOnTheEndingAreNoNoise() {
        assertFalse(Randomness.looksLikeNoise(
                Tally.of(labelled(word -> word.endsWith("a")).traces()), 5));
    }

    private Sample labelled(Predicate<String> good) {
        return Samples.of(Stream.generate(() -> Samples.randomWord(5, 4 + random.nextInt(4), random))
                .distinct()
                .limit(150)
                .map(word -> (good.test(word) ? "+" : "-") + word)
                .toArray(String[]::new));
    }

    @Test
    void givesTheSameMachineOnAnyNumberOfThreads() throws BadInputException {
        Sample sample = Samples.of(Stream.generate(() -> Samples.randomWord(3, 7, random))
                .distinct()
                .limit(25)
                .map(word -> (random.nextBoolean() ? "+" : "-") + word)
                .toArray(String[]::new));
        assertEquals(
                infer(sample, new Settings(3, 1, Optional.empty(), 0)).machine(),
                infer(sample, new Settings(3, 4, Optional.empty(), 0)).machine());
    }

    @Test
    void cancellingKeepsTheBestMachine() throws BadInputException {
        AtomicBoolean cancelled = new AtomicBoolean();
        Inferred inferred = Inference.infer(
                Samples.of(sessions(300)), Settings.DEFAULT, progress -> cancelled.set(true), cancelled::get);
        assertEquals(Ending.CANCELLED, inferred.ending());
        assertTrue(Samples.accepts(inferred, "abe"));
    }

    @Property(tries = 40, seed = "1")
    void agreesWithEveryTrace(@ForAll long seed) throws BadInputException {
        Random own = new Random(seed);
        Set<String> failures = Stream.generate(() -> Samples.randomWord(3, 4, own))
                .limit(own.nextInt(3))
                .collect(Collectors.toSet());
        Stream<String> others = Stream.generate(() -> Samples.randomWord(3, 1 + own.nextInt(6), own))
                .limit(own.nextInt(4))
                .distinct()
                .filter(word -> failures.stream().noneMatch(word::startsWith))
                .map(word -> (own.nextBoolean() ? "+" : "-") + word);
        Sample sample =
                Samples.of(Stream.of(Stream.of("+"), others, failures.stream().map(word -> "!" + word))
                        .flatMap(it -> it)
                        .toArray(String[]::new));
        assertTrue(new ByNames(infer(sample, Settings.DEFAULT).machine()).agrees(sample));
    }

    /** Follows the machine by its names, and so shares nothing with the search. */
    private record ByNames(StateMachine machine) {
        boolean agrees(Sample sample) {
            Paths paths = new Paths(machine);
            return sample.traces().stream().allMatch(trace -> {
                List<String> events = IntStream.range(0, trace.length())
                        .mapToObj(i -> sample.alphabet().get(trace.event(i)))
                        .toList();
                return trace.label() == Label.FAILED
                        ? paths.along(events).size() == events.size()
                        : paths.accepts(events) == (trace.label() == Label.GOOD);
            });
        }
    }
}
