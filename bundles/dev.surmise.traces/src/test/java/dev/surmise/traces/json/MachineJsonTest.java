package dev.surmise.traces.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.RandomMachines;
import dev.surmise.traces.machines.StateMachine;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MachineJsonTest {
    private static final String PLAIN = """
            {"initial": "A", "accepting": ["B"], "edges": [
              {"from": "A", "action": "go", "to": "B"}
            ]}""";

    @Property(seed = "1", tries = 200)
    void readsBackWhatItWrote(@ForAll Random random, @ForAll String name) throws BadInputException {
        List<String> names = List.of(name + "1", "", "\"\\\n", "a?");
        var machine = new NamedMachine(name, RandomMachines.of(random, names, names));
        String text = MachineJson.write(machine);
        assertTrue(MachineJson.holdsMachine(text));
        assertEquals(machine, MachineJson.read(text));
    }

    @Test
    void needsOnlyInitialAcceptingAndEdgesHoweverTheFileWasSaved() throws BadInputException {
        var machine = new StateMachine(
                "A",
                List.of(new StateMachine.State("A", false), new StateMachine.State("B", true)),
                List.of(new StateMachine.Edge("A", "go", "B", OptionalLong.empty())));
        for (String text : List.of(PLAIN, "\uFEFF" + PLAIN.replace("\n", "\r\n"))) {
            assertTrue(MachineJson.holdsMachine(text));
            assertEquals(machine, MachineJson.read(text).machine());
        }
    }

    @Test
    void aTimedAutomatonMayHaveANoteCalledAccepting() {
        assertFalse(MachineJson.holdsMachine("{\"accepting\": [], \"inputs\": [], \"outputs\": []}"));
    }

    @Test
    void saysWhatIsWrongAndWhere() {
        assertRefused(
                "2: The state \"A\" already has an edge for \"go\", in line 2.",
                "\"B\"}",
                "\"B\"}, {\"from\": \"A\", \"action\": \"go\", \"to\": \"A\"}");
        assertRefused("1: The state \"C\" is in no edge", "[\"B\"]", "[\"C\"]");
        assertRefused("2: Traffic is a whole number", "\"B\"}", "\"B\", \"traffic\": -1}");
        assertRefused("2: Traffic is a whole number", "\"B\"}", "\"B\", \"traffic\": 1e25}");
        assertRefused("2: An edge of a state machine has", "\"B\"}", "\"B\", \"guard\": []}");
        assertRefused("1: The file has format version 2", "{\"initial\"", "{\"version\": 2, \"initial\"");
        assertRefused("3: The JSON ends too early.", "]}", "]");
    }

    private static void assertRefused(String start, String old, String fresh) {
        String text = PLAIN.replace(old, fresh);
        assertTrue(MachineJson.holdsMachine(text));
        Problem problem = assertThrows(BadInputException.class, () -> MachineJson.read(text))
                .problems()
                .get(0);
        String message = problem.range().orElseThrow().line() + ": " + problem.message();
        assertTrue(message.startsWith(start), message);
    }
}
