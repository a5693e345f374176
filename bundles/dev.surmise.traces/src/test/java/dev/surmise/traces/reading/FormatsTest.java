package dev.surmise.traces.reading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.surmise.core.Cancellation;
import dev.surmise.traces.samples.Origin;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FormatsTest {
    private static final String LOG = """
            2025-03-01 12:00:01,250 INFO [s1] open a.txt
            2025-03-01 12:00:02,250 INFO [s2] open b.txt
            java.io.IOException: disk full
            2025-03-01 12:00:03,250 INFO [s1] close a.txt
            """;

    @Test
    void commasPartTheEventsAfterASignToo() throws BadTraceFileException {
        assertEquals(List.of("+ a b c", "- a c", "+"), Texts.traces("+ a,b,c\n- a, c\n+\n"));
        assertEquals("- a b", Texts.traces("+ a\n".repeat(30) + "- a,b\n").get(30));
        assertEquals(
                "+ a seek(0)",
                Texts.traces("+ a,b\n".repeat(30) + "+ a,seek(0)\n").get(30));
    }

    @Test
    void aSignWithoutABlankIsNotTakenForPartOfAnEvent() throws BadTraceFileException {
        assertEquals("log no-sign", Texts.refusal("+a b c\n-a c\n"));
        assertEquals(List.of("+ +x -x", "+ +y +x -x"), Texts.traces("+x -x\n+y +x -x\n"));
    }

    @Test
    void readsSignedLinesWithCommentsAndTheEmptyTrace() throws BadTraceFileException {
        String text = "\uFEFF# mine\r\n+ a  b\r\n\r\n-\ta\r\n+ \r\n! a a";
        assertEquals(List.of("+ a b", "- a", "+", "! a a"), Texts.traces(text));
        assertEquals(List.of(), Texts.notes(text));
        assertEquals("log:4", Texts.read(text).sample().traces().get(1).origin().of(0));
    }

    @Test
    void refusesALineWhoseSignIsMissingOrUnknown() {
        assertEquals("log:3 no-sign", Texts.refusal("+ a\n- b\n-a b\n"));
        assertEquals("log:2 no-label", Texts.refusal("+ a\n? b\n"));
        assertEquals("log:2 no-event", Texts.refusal("+ a\n!\n"));
    }

    @Test
    void linesWithoutSignsAreGoodTraces() throws BadTraceFileException {
        assertEquals(List.of("+ a b c", "+ a c"), Texts.traces("a b c\na c\n"));
        assertEquals(List.of("+ a", "+ b"), Texts.traces("a\nb\n", "format", "LINES"));
    }

    @Test
    void commasMayPartTheEvents() throws BadTraceFileException {
        assertEquals(List.of("+ a b c", "+ a c"), Texts.traces("a, b, c\na, c\n"));
        assertEquals(List.of("+ a b", "- a"), Texts.traces("+,a,b\n-,a,\n", "format", "LINES"));
        assertEquals(List.of("put(1,2)"), Texts.read("+ put(1,2)\n").sample().alphabet());
    }

    @Test
    void columnsBetweenBlanksAndProseAreNotTakenForTraces() {
        assertEquals("log needs-regex", Texts.refusal("INFO the server starts\nWARN disk low\n"));
        assertEquals("log needs-regex", Texts.refusal("1 open\n1 close\n2 open\n2 read\n2 close\n"));
    }

    @Test
    void readsAbbadingo() throws BadTraceFileException {
        assertEquals(List.of("+ 0 1", "-", "- 1"), Texts.traces("3 2:0\n1 2 0 1\n0 0\n0 1 1\n"));
        assertEquals(List.of("The header counts 9 traces, but the file has 1."), Texts.notes("9 2\n1 2 0 1\n"));
        assertEquals("log:4 wrong-length", Texts.refusal("3 2\n1 2 0 1\n0 0\n0 3 1\n"));
        assertEquals("log:3 no-label", Texts.refusal("2 2\n1 2 0 1\n-1 1 0\n"));
    }

    @Test
    void aMarkerOrAnEmptyLinePartsTracesOfOneEventALine() throws BadTraceFileException {
        List<String> two = List.of("+ a b", "+ a");
        assertEquals(two, Texts.traces("<start>\na\nb\n<start>\na\n"));
        assertEquals(two, Texts.traces("a\nb\n---\na\n---\n"));
        assertEquals(two, Texts.traces("a\nb\n-\na\n"));
        assertEquals(two, Texts.traces("a\nb\n\n\na\n"));
        assertEquals(two, Texts.traces("a\nb\na\n", "start", "a"));
        assertEquals(List.of("+ log in", "+ log out"), Texts.traces("===\nlog in\n===\nlog out\n"));
        assertEquals(List.of("+ a b a"), Texts.traces("a\nb\n\na\n", "trace", "none"));
        assertEquals(List.of("Read as one event a line, all in one trace."), Texts.notes("a\nb\na\n"));
        assertEquals("log unknown-start", Texts.refusal("a\nb\n", "start", "c"));
    }

    @Test
    void methodsGetTheShortestNameThatKeepsThemApart() throws BadTraceFileException {
        String calls = """
                com/acme/Bag.<init>.()V
                com/acme/Bag.put.(Ljava/lang/String;[I)V
                com/acme/Bag.put.(J)V
                com/acme/Bag.size()I
                com/acme/Box.size:()I
                com/acme/Box.get.(La/Key;)Ljava/lang/Object;
                com/acme/Box.get.(Lb/Key;)V
                """;
        assertEquals(
                List.of(
                        "new",
                        "put(String,int[])",
                        "put(long)",
                        "Bag.size",
                        "Box.size",
                        "com/acme/Box.get.(La/Key;)Ljava/lang/Object;",
                        "com/acme/Box.get.(Lb/Key;)V"),
                Texts.read(calls).sample().alphabet());
    }

    @Test
    void aMethodKeepsTheNameThatAMachineKnowsItBy() throws BadTraceFileException {
        Reading reading = TraceFiles.read(
                List.of(Texts.source("Bag.put.(J)V\n")),
                ReadingOptions.GUESSED,
                Set.of("put(long)"),
                Cancellation.NEVER);
        assertEquals(List.of("+ put(long)"), Texts.traces(reading));
    }

    @Test
    void aRegexPicksInterleavedTracesFromALog() throws BadTraceFileException {
        String regex = "\\[(?<trace>\\w+)] (?<event>\\w+)";
        assertEquals("log needs-regex", Texts.refusal(LOG));
        assertEquals(List.of("+ open"), Texts.traces("[\033[32ms1\033[0m] open", "regex", regex));
        assertEquals(List.of("+ open close", "+ open"), Texts.traces(LOG, "regex", regex));
        assertEquals(List.of("Skipped line 3, where the regex finds no event."), Texts.notes(LOG, "regex", regex));
        Origin first = Texts.read(LOG, "regex", regex).sample().traces().get(0).origin();
        assertEquals(List.of("log:1", "log:4", "log:4"), List.of(first.of(0), first.of(1), first.of(2)));
    }

    @Test
    void refusesARegexThatCannotWork() {
        assertEquals("log bad-regex", Texts.refusal(LOG, "regex", "(?<event>"));
        assertEquals("log bad-regex", Texts.refusal(LOG, "regex", "(?<trace>\\w+)"));
        assertEquals("log no-match", Texts.refusal(LOG, "regex", "(?<event>never)"));
        assertEquals("log:1 slow-regex", Texts.refusal("a".repeat(5000), "regex", "(?<event>.*.*.*b)"));
    }

    @Test
    void refusesAnOptionThatTheFormatWouldIgnore() {
        assertEquals("log needless-option", Texts.refusal("+ a\n", "start", "a"));
        assertEquals("log needless-option", Texts.refusal(LOG, "regex", "(?<event>open)", "event", "2"));
    }
}
