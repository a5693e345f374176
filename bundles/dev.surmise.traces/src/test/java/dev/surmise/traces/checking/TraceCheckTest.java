package dev.surmise.traces.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.core.Printable;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.traces.reading.BadTraceFileException;
import dev.surmise.traces.reading.ReadingOptions;
import dev.surmise.traces.reading.TraceFiles;
import dev.surmise.traces.reading.TraceSource;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import dev.surmise.traces.samples.Trace;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TraceCheckTest {
    private static final StateMachine FILE = new StateMachine(
            "Closed",
            List.of(new StateMachine.State("Closed", true), new StateMachine.State("Open", false)),
            List.of(edge("Closed", "open", "Open"), edge("Open", "read", "Open"), edge("Open", "close", "Closed")));

    @Test
    void agreesWithGoodTracesThatItAcceptsAndOthersThatItRejects() throws BadTraceFileException {
        TraceReport report = check("+ open read close\n+\n- open\n- read\n! open open\n");
        assertEquals("", report.describe());
        assertEquals("File agrees with all 5 traces with 7 events.", report.summary("File"));
    }

    @Test
    void saysWhereAndHowEachTraceBreaksIt() throws BadTraceFileException {
        TraceReport report = check("+ open\n+ open open\n- open close\n! open read\n! read close\n+ open read open\n");
        assertEquals("""
                log:2: 'open' is not allowed in Open, which allows read or close.
                  after: open
                  and in 1 more trace: log:6
                log:1: A good trace ends early, in Open, which goes on with read or close.
                  after: open
                log:3: A bad trace is accepted, in Closed.
                  after: open close
                log:4: 'read' failed, although Open allows it.
                  after: open
                log:5: 'read' is not allowed in Closed, which allows open.
                  as the first event
                """, report.describe());
        assertEquals("6 of 6 traces break File, in 5 ways.", report.summary("File"));
        assertTrue(report.describesAll());
    }

    @Test
    void aHugeLogGivesAShortReportAndAllLinesOnRequest() throws BadTraceFileException {
        TraceReport report = check(IntStream.range(0, 5000)
                .mapToObj(n -> "+ open" + " read".repeat(20) + " odd" + n % 100 + "\n")
                .collect(Collectors.joining()));
        assertEquals(61, report.describe().lines().count());
        assertTrue(report.describe().contains("and in 49 more traces: log:101, log:201, log:301, …"));
        assertTrue(report.describe().endsWith("Not shown: 80 rarer ways to break it.\n"));
        assertFalse(report.describesAll());
        assertEquals(5000, report.lines().distinct().count());
    }

    @Property(seed = "1", tries = 200)
    void anyNameStaysOnItsLineAndCanBeSeen(@ForAll String text) {
        String name = text + "\n\u001b";
        var machine =
                new StateMachine(name, List.of(new StateMachine.State(name, true)), List.of(edge(name, name, name)));
        var trace = new Trace(Label.GOOD, new int[] {0, 1}, index -> "log:1");
        TraceReport report = TraceCheck.of(machine, new Sample(List.of(name, name + "2"), List.of(trace)));
        String shown = Printable.visible(name);
        assertEquals(
                "log:1: '%1$s2' is not allowed in '%1$s', which allows '%1$s'.\n  after: '%1$s'\n".formatted(shown),
                report.describe());
        assertTrue(shown.endsWith("\\n\\u001B") && report.summary(name).contains(shown));
    }

    private static TraceReport check(String text) throws BadTraceFileException {
        var source = new TraceSource("log", () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        return TraceCheck.of(
                FILE,
                TraceFiles.read(List.of(source), ReadingOptions.GUESSED, Cancellation.NEVER)
                        .sample());
    }

    private static StateMachine.Edge edge(String from, String event, String to) {
        return new StateMachine.Edge(from, event, to, OptionalLong.empty());
    }
}
