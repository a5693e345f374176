package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.lang.checking.LogReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.lang.comparison.Comparisons;
import dev.surmise.lang.comparison.Version;
import dev.surmise.timed.automata.Edge;
import dev.surmise.timed.automata.Scenario;
import dev.surmise.timed.automata.TimedAutomaton;
import dev.surmise.timed.logs.LoggedRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Whatever the names, a message keeps its lines, and the scenario in it can be pasted. */
@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF)
class MessagePropertiesTest {
    @Property(seed = "1")
    void aComparisonKeepsNamesAsText(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        String output = samples.name();
        TimedAutomaton first = answering(samples.name(), output);
        TimedAutomaton second = answering(samples.name(), output + samples.name() + "2");

        BlockComparison found = Comparisons.of(version("A", first), version("B", second), Cancellation.NEVER)
                .get(0);

        assertVisible(found.report());
        assertEquals(
                first.inputs().equals(second.inputs()) ? 1 : 2,
                found.summary().lines().count());
        assertEquals(
                List.of(found.first().run().orElseThrow(), found.second().run().orElseThrow()), pasted(found.report()));
    }

    @Property(seed = "2")
    void theCheckOfALogKeepsNamesAsText(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        String name = samples.name();
        TimedAutomaton spec = answering(name, name);
        var block = new AutomatonBlock(name, Optional.empty(), Optional.of(spec), List.of());
        var run = new Scenario(name, List.of(new Scenario.Input(name), new Scenario.Output(name + "2")));

        LogReport report =
                SpecCheck.of(Specifications.print(block)).log(block, List.of(new LoggedRun(run, List.of(1, 2, 2))));

        String text = report.describe("log", "spec");
        assertVisible(text + report.summary());
        assertEquals(3, report.breaches().get(0).item().message().lines().count(), text);
        assertEquals(1, report.summary().lines().count());
        assertEquals(
                List.of(new Scenario.Input(name), new Scenario.Output(name)),
                pasted(text).get(0).steps());
    }

    private static TimedAutomaton answering(String input, String output) {
        var edge = new Edge(input, Optional.of(input), List.of(output), List.of(), List.of(), input);
        return new TimedAutomaton(
                input, List.of(input), List.of(output), List.of(), List.of(input), input, List.of(edge));
    }

    private static Version version(String label, TimedAutomaton automaton) {
        return new Version(label, Map.of(automaton.name(), automaton), Map.of());
    }

    private static void assertVisible(String text) {
        List.of(text.split("\n")).forEach(line -> assertEquals(Printable.visible(line), line));
    }

    private static List<Scenario> pasted(String report) throws BadInputException {
        return Specifications.parse("automaton A {" + report.substring(report.indexOf("\nscenario ")) + "}")
                .automata()
                .get(0)
                .scenarios();
    }
}
