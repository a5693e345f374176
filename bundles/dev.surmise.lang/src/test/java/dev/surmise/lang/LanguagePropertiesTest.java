package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.time.Time;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.TimedAutomaton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class LanguagePropertiesTest {
    private static final Pattern JARGON = Pattern.compile("mismatched|viable|RULE_|EOF|extraneous|null|Exception");

    @Property(seed = "1")
    void printedBlocksParseToThemselvesAndAreFormatted(@ForAll Random random) throws BadInputException {
        AutomatonBlock block = new Samples(random).block();
        String text = Specifications.print(block);
        AutomatonBlock parsed = only(text);
        assertEquals(block.name(), parsed.name());
        assertEquals(block.system(), parsed.system());
        assertEquals(block.scenarios(), parsed.scenarios());
        assertEquals(
                block.automaton().map(TimedAutomaton::edges), parsed.automaton().map(TimedAutomaton::edges));
        assertEquals(text, Specifications.print(parsed));
        assertEquals(text, Specifications.format(text));

        AutomatonBlock bare = new AutomatonBlock(block.name(), block.system(), block.automaton(), List.of());
        assertEquals(bare, only(Specifications.print(bare)));
    }

    @Property(seed = "2")
    void formattingIsIdempotentAndKeepsMeaningAndComments(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        String text = samples.untidy(samples.block());
        String formatted = Specifications.format(text);
        assertEquals(formatted, Specifications.format(formatted));
        assertEquals(only(text), only(formatted));
        assertEquals(Samples.commentsIn(text), Samples.commentsIn(formatted));
    }

    @Property(seed = "3")
    void updatingWithTheWrittenAutomatonChangesNothing(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        String text = samples.untidy(samples.block());
        AutomatonBlock block = only(text);
        if (block.automaton().isPresent()) {
            assertEquals(
                    text,
                    Specifications.update(text, block.name(), block.automaton().get()));
        }
    }

    @Property(seed = "4")
    void anUpdatedTextMeansTheLearnedAutomaton(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        AutomatonBlock block = samples.block();
        String text = random.nextBoolean() ? samples.untidy(block) : Specifications.print(block);
        TimedAutomaton learned = block.automaton()
                .filter(it -> random.nextInt(3) == 0)
                .map(it -> shuffled(it, random))
                .orElseGet(() -> samples.automaton(block.name()));

        String updated = Specifications.update(text, block.name(), learned);

        AutomatonBlock result = only(updated);
        TimedAutomaton written = result.automaton().orElseThrow();
        assertEquals(block.system(), result.system());
        assertEquals(block.scenarios(), result.scenarios());
        assertEquals(Samples.commentsIn(text), Samples.commentsIn(updated));
        assertEquals(
                declarations(new AutomatonBlock("", block.system(), Optional.of(learned), block.scenarios())),
                declarations(result));
        assertEquals(learned.initial(), written.initial());
        assertEquals(counted(learned.edges()), counted(written.edges()));
        for (int i = 0; i < 30; i++) {
            Map<String, Time> clocks = valuation(learned, random);
            assertEquals(winners(learned, clocks), winners(written, clocks), updated);
        }
        assertEquals(updated, Specifications.update(updated, block.name(), learned));
    }

    @Property(seed = "5", tries = 1000)
    void mangledTextIsReadOrRefusedInPlainWords(@ForAll Random random) {
        Samples samples = new Samples(random);
        StringBuilder text = new StringBuilder(samples.untidy(samples.block()));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int start = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), start + random.nextInt(random.nextInt(9) == 0 ? 999 : 6));
            text.replace(
                    start,
                    end,
                    random.nextBoolean() ? "" : "" + "\"\\/*{}?!-><=.,5s\r\uFEFF\0é".charAt(random.nextInt(20)));
        }
        try {
            assertEquals(
                    Specifications.parse(text.toString()).automata(),
                    Specifications.parse(Specifications.format(text.toString())).automata());
        } catch (BadInputException e) {
            assertFalse(e.problems().isEmpty());
            for (Problem problem : e.problems()) {
                Problem.Range range = problem.range().orElseThrow();
                assertTrue(range.line() > 0 && range.column() > 0 && range.offset() + range.length() <= text.length());
                assertTrue(problem.code().matches("[a-z-]+"), problem.code());
                assertFalse(JARGON.matcher(problem.message()).find(), problem.message());
            }
        }
    }

    private static AutomatonBlock only(String text) throws BadInputException {
        return Specifications.parse(text).automata().get(0);
    }

    private static TimedAutomaton shuffled(TimedAutomaton it, Random random) {
        List<Edge> edges = new ArrayList<>(it.edges());
        Collections.shuffle(edges, random);
        return new TimedAutomaton(
                it.name(), it.inputs(), it.outputs(), it.clocks(), it.locations(), it.initial(), edges);
    }

    private static List<Set<String>> declarations(AutomatonBlock block) throws BadInputException {
        TimedAutomaton it = only(Specifications.print(block)).automaton().orElseThrow();
        return Stream.of(it.inputs(), it.outputs(), it.clocks(), it.locations())
                .map(Set::copyOf)
                .toList();
    }

    private record Effect(Edge edge, Set<Bound> guard, Set<String> resets) {
        static Effect of(Edge it) {
            Edge rest = new Edge(it.from(), it.input(), it.outputs(), List.of(), List.of(), it.to());
            return new Effect(rest, Set.copyOf(it.guard()), Set.copyOf(it.resets()));
        }
    }

    private record Trigger(String location, Optional<String> input) {}

    private static Map<Effect, Long> counted(List<Edge> edges) {
        return edges.stream()
                .map(Effect::of)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    /** Clock values on, or just above, the automaton's constants. */
    private static Map<String, Time> valuation(TimedAutomaton automaton, Random random) {
        List<Time> values = new ArrayList<>(List.of(Time.ZERO));
        automaton.edges().forEach(edge -> edge.guard().forEach(bound -> values.add(bound.constant())));
        Map<String, Time> clocks = new HashMap<>();
        for (String clock : automaton.clocks()) {
            Time above = new Time(BigDecimal.valueOf(random.nextInt(2), 15), false);
            clocks.put(clock, values.get(random.nextInt(values.size())).plus(above));
        }
        return clocks;
    }

    /** The first enabled edge for each location and input. */
    private static Map<Trigger, Effect> winners(TimedAutomaton automaton, Map<String, Time> clocks) {
        return automaton.edges().stream()
                .filter(edge ->
                        edge.guard().stream().allMatch(it -> it.holdsAt(clocks.getOrDefault(it.clock(), Time.ZERO))))
                .collect(Collectors.toMap(
                        it -> new Trigger(it.from(), it.input()), Effect::of, (first, later) -> first));
    }
}
