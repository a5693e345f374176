package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.SpecCheck;
import dev.surmise.lang.checking.Status;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.timed.learning.Settings;
import dev.surmise.traces.machines.Difference;
import dev.surmise.traces.machines.NamedMachine;
import dev.surmise.traces.machines.StateMachine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MachineTest {
    private static final String FILE = """
            automaton File {
              inputs open, read, close

              initial accepting location Closed { open? -> Open seen 40 }
              location Open {
                read?  -> Open   seen 960
                close? -> Closed seen 40
              }
            }
            """;

    @Test
    void printsTheReportAboveAndMarksWeakEdges() throws BadInputException {
        NamedMachine machine = Specifications.parse(FILE).machines().get(0);
        assertEquals(
                "// Two states.\n// One\n// more.\n"
                        + FILE.replace("Closed seen 40", "Closed seen 40 // little evidence"),
                Specifications.print(
                        machine,
                        List.of("Two states.", "One\nmore."),
                        machine.machine().edges().subList(2, 3)));
    }

    @Test
    void aMachineThatAcceptsNothingStaysAStateMachine() throws BadInputException {
        var empty = new StateMachine("Never", List.of(new StateMachine.State("Never", false)), List.of());
        Specification read = Specifications.parse(Specifications.print(new NamedMachine("M", empty)));
        assertEquals(
                Optional.empty(),
                Difference.shortest(empty, read.machines().get(0).machine()));
        assertEquals(
                List.of("accepts-nothing"),
                read.warnings().stream().map(Problem::code).toList());
    }

    @Test
    void readsBackThousandsOfEdges() throws BadInputException {
        int states = 500;
        var machine = new NamedMachine(
                "Large",
                new StateMachine(
                        "S0",
                        IntStream.range(0, states)
                                .mapToObj(i -> new StateMachine.State("S" + i, true))
                                .toList(),
                        IntStream.range(0, 10 * states)
                                .mapToObj(i -> new StateMachine.Edge(
                                        "S" + i / 10, "e" + i % 10, "S" + (i + 1) % states, OptionalLong.of(i)))
                                .toList()));
        assertEquals(
                List.of(machine),
                Specifications.parse(Specifications.print(machine)).machines());
    }

    @Test
    void namesEachMistakeAndItsLine() {
        assertProblem(
                "7 nondeterministic-edge This location already has an edge for 'read', in line 6.",
                "close? ->",
                "read? ->");
        assertProblem(
                "3 not-in-state-machine 'accepting' in line 4 makes this a state machine, which has no clocks.",
                "close\n\n",
                "close\nclocks c\n");
        assertProblem("3 not-in-state-machine", "close\n\n", "close\noutputs x\n");
        assertProblem("3 not-in-state-machine", "close\n\n", "close\nsystem a.B\n");
        assertProblem("3 not-in-state-machine", "close\n\n", "close\nscenario s { open? }\n");
        assertProblem("6 not-in-state-machine", "read?  ->", "when true ->");
        assertProblem("6 bad-traffic A count is a whole number", "960", "9.5");
        assertProblem("6 bad-traffic A count is a whole number", "960", "9".repeat(19));
        assertProblem("4 bad-traffic Only a state machine has counts.", "accepting ", "");
        assertProblem("6 syntax The count comes last", "960", "");
        assertProblem(
                "4 syntax Did not expect 'acepting' here. Did you mean 'accepting'?",
                "initial accepting",
                "acepting initial");
        assertProblem("5 unreachable-location", "open? -> Open", "open? -> Closed");
        assertProblem(
                "2 unused-name The input 'seek' is never used, so it is always rejected.",
                "read, close",
                "read, close, seek");
    }

    @Test
    void quickFixesMendTheText() {
        for (String broken :
                List.of(FILE.replace("initial ", ""), FILE.replace("960\n", "960\n    read? -> Closed seen 1\n"))) {
            SpecText spec = SpecText.of(broken);
            assertEquals(
                    FILE,
                    Edits.apply(broken, spec.fixes(spec.errors().get(0)).get(0).edits()));
        }
    }

    @Test
    void proposesOnlyWhatAStateMachineCanHold() {
        assertEquals(List.of("open?", "read?", "close?", "event edge"), proposalsAfter("960\n    "));
        assertEquals(List.of("->"), proposalsAfter("read? "));
        assertTrue(proposalsAfter("read?  -> Open ").contains("seen"));
        assertEquals(List.of("inputs", "accepting", "location", "location"), proposalsAfter("close\n"));
    }

    @Test
    void hoversAndTheOutlineSpeakOfTraces() {
        SpecText spec = SpecText.of(FILE);
        assertEquals(
                Optional.of(
                        "In Open, the event read is allowed, and changes nothing. It was 960 of the 1,000 events seen there."),
                spec.hover(FILE.indexOf("read?")));
        assertEquals(
                Optional.of(
                        "Location Open: a trace may not end here. It is entered from Closed. It allows read and close."),
                spec.hover(FILE.indexOf("Open {")));
        assertEquals(
                Optional.of("Event open: allowed in Closed. Anywhere else, it breaks the trace."),
                spec.hover(FILE.indexOf("open,")));
        assertEquals(
                "initial, accepting", spec.outline().get(0).children().get(3).detail());
    }

    @Test
    void aCheckOfSystemsSaysThatItSkipsAStateMachine() throws BadInputException {
        List<BlockReport> reports = SpecCheck.of(FILE + "regex R = /a/ { accepts \"a\" }")
                .<BadInputException>all(
                        Optional.empty(),
                        system -> {
                            throw new AssertionError();
                        },
                        Settings.defaults(),
                        (name, effort) -> {},
                        Cancellation.NEVER);
        assertEquals(
                List.of(Status.PASSED, Status.UNTESTED),
                reports.stream().map(BlockReport::status).toList());
        assertEquals(
                "state-machine",
                assertThrows(BadInputException.class, () -> SpecCheck.of(FILE).blocks(Optional.empty()))
                        .problems()
                        .get(0)
                        .code());
    }

    private static List<String> proposalsAfter(String text) {
        return SpecText.of(FILE).complete(FILE.indexOf(text) + text.length()).stream()
                .map(Proposal::label)
                .toList();
    }

    private static void assertProblem(String start, String old, String fresh) {
        Problem problem = SpecText.of(FILE.replace(old, fresh))
                .problems(Cancellation.NEVER)
                .get(0);
        String found = problem.range().orElseThrow().line() + " " + problem.code() + " " + problem.message();
        assertTrue(found.startsWith(start), found);
    }
}
