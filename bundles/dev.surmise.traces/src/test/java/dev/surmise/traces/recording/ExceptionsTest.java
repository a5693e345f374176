package dev.surmise.traces.recording;

import static dev.surmise.traces.recording.Programs.DOOR;
import static dev.surmise.traces.recording.Programs.assertReports;
import static dev.surmise.traces.recording.Programs.record;
import static dev.surmise.traces.recording.Programs.traces;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.traces.machines.StateMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExceptionsTest {
    @TempDir
    Path folder;

    @Test
    void aRefusedCallEndsAFailedTraceAndTheInstanceLivesOn() throws Exception {
        Recording recording = record(folder, "Door", """
                Door a = new Door(); attempt(() -> a.pass(1)); a.open();
                attempt(a::open); a.close();
                Door dropped = new Door(); dropped.knock(); attempt(() -> dropped.pass(1));
                """, DOOR);

        assertEquals(List.of("pass!", "open open!", "open close", "knock pass!"), traces(recording));
        assertEquals("Demo.java:2", recording.sample().traces().get(1).origin().of(1));
    }

    @Test
    void aBadArgumentForbidsNothing() throws Exception {
        Recording recording =
                record(folder, "Door", "Door a = new Door(); a.open(); attempt(() -> a.pass(-1)); a.close();", DOOR);

        assertEquals(List.of("open close"), traces(recording));
        assertReports(
                recording, "pass threw IllegalArgumentException at Demo.java:1. Arguments or data seem to decide");
    }

    @Test
    void aStatementThatThrowsWhereTheCallAlsoSucceedsForbidsNothingAnywhere() throws Exception {
        Recording recording = record(folder, "java.util.Queue", """
                Queue<Integer> small = new ArrayBlockingQueue<>(1), large = new ArrayBlockingQueue<>(2);
                small.add(1); attempt(() -> small.add(2));
                large.add(1); large.add(2); attempt(() -> large.add(3));
                """, "");

        assertEquals(List.of("add", "add add"), traces(recording));
        assertReports(recording, "add threw IllegalStateException at Demo.java:2 and 1 more time.");
    }

    @Test
    void aResultStillExplainsAnExceptionThatDataDecidesElsewhere() throws Exception {
        Recording recording = record(folder, "java.util.StringTokenizer", """
                new StringTokenizer("a").nextToken();
                attempt(new StringTokenizer("")::nextToken);
                var asked = new StringTokenizer(""); asked.hasMoreTokens(); attempt(asked::nextToken);
                """, "");

        assertEquals(List.of("nextToken", "hasMoreTokens_false nextToken!"), traces(recording));
    }

    @Test
    void leavesOutWhatFollowsAnExceptionThatMayHaveChangedTheObject() throws Exception {
        Recording recording = record(
                folder,
                "Job",
                "Job job = new Job(); job.begin(); attempt(job::commit); job.begin();",
                "class Job { void begin() {} void commit() { throw new RuntimeException(); } }");

        assertEquals(List.of("begin commit!"), traces(recording));
        assertReports(recording, "Left out 1 call after an exception");
    }

    @Test
    void namesAResultWhereTheCallerActsOnItOrAProtocolDoes() throws Exception {
        Recording recording = record(folder, "java.util.Set", """
                Set<Integer> set = new HashSet<>();
                for (int i : new int[] {1, 1}) { if (!set.contains(i)) set.add(i); set.size(); }
                """, "");
        StateMachine protocol = new StateMachine(
                "S",
                List.of(new StateMachine.State("S", true)),
                Stream.of("contains", "add_true", "size")
                        .map(event -> new StateMachine.Edge("S", event, "S", OptionalLong.empty()))
                        .toList());

        assertEquals(List.of("contains_false add contains_true"), traces(recording));
        assertEquals(List.of("contains add_true size contains size"), traces(recording.inTermsOf(protocol)));
    }
}
