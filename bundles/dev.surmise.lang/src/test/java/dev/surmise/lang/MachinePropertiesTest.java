package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.BadInputException;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 200, shrinking = ShrinkingMode.OFF)
class MachinePropertiesTest {
    @Property(seed = "1")
    void aMachineReadsBackAsItWasPrintedWhateverItsReportSays(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        NamedMachine machine = samples.machine(samples.name());
        List<StateMachine.Edge> weak = machine.machine().edges().stream()
                .filter(it -> random.nextBoolean())
                .toList();

        String text =
                Specifications.print(machine, List.of(samples.name(), (samples.name() + " word ").repeat(30)), weak);

        String saved = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        assertEquals(List.of(machine), Specifications.parse(saved).machines(), text);
        assertEquals(text, Specifications.format(text));
        assertEquals(
                weak.size(),
                text.lines().filter(it -> it.endsWith(" // little evidence")).count());
    }

    @Property(seed = "2")
    void formattingKeepsTheMachineAndItsComments(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        NamedMachine machine = samples.machine(samples.name());
        String untidy = samples.untidy(machine);

        String text = Specifications.format(untidy);

        assertEquals(List.of(machine), Specifications.parse(text).machines(), text);
        assertEquals(Samples.commentsIn(untidy), Samples.commentsIn(text));
        assertEquals(text, Specifications.format(text));
    }

    @Property(seed = "3")
    void anUpdateGivesTheNewMachineAndLosesNoComment(@ForAll Random random) throws BadInputException {
        Samples samples = new Samples(random);
        String old = samples.untidy(samples.machine("M"));
        NamedMachine machine = samples.machine("M");

        String text = Specifications.update(old, machine);

        assertEquals(List.of(machine), Specifications.parse(text).machines(), text);
        assertEquals(
                Samples.commentsIn(old).stream().sorted().toList(),
                Samples.commentsIn(text).stream().sorted().toList());
    }
}
