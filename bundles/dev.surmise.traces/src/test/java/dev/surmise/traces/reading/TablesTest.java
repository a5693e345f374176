package dev.surmise.traces.reading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.traces.samples.Sample;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    private static final List<String> TWO = List.of("+ open read close", "+ open close");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "trace,event\n1,open\n2,open\n1,read\n2,close\n1,close\n",
                "Export\n\nActivity;Case ID\nopen;a\n\"read\";a\nclose;a\nActivity;Case ID\nopen;b\nclose;b\n",
                "7\topen\n7\tread\n7\tclose\n8\topen\n8\tclose\n",
                "s1, open\ns2, open\ns1, read\ns2, close\ns1, close\n",
                "level,job,what\nINFO,1,open\nWARN,1,read\nINFO,1,close\nINFO,2,open\nINFO,2,close\n",
                """
                {"trace": 1, "event": "open", "tags": ["x"]}
                {"event": "open", "trace": 2, "user": null}
                {"note": "no event here"}
                {"trace": 1, "event": "read"}
                {"trace": 1, "event": "close"}
                {"trace": 2, "event": "close"}
                """
            })
    void findsThePlainColumns(String text) throws BadTraceFileException {
        assertEquals(TWO, Texts.traces(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CSV", "JSONL"})
    void findsLabelsThatOnlyBeginFarDown(String format) throws BadTraceFileException {
        String text = format.equals("CSV")
                ? "case,event,label\n" + "1,a,\n".repeat(6000) + "2,b,bad\n"
                : "{\"case\": 1, \"event\": \"a\"}\n".repeat(6000)
                        + "{\"case\": 2, \"event\": \"b\", \"label\": \"bad\"}\n";
        assertEquals("- b", Texts.traces(text).get(1));
        assertEquals("+ b", Texts.traces(text, "label", "none").get(1));
        assertEquals("+ b", Texts.traces(text.replace("bad", "urgent")).get(1));
    }

    @Test
    void readsAFirstJsonLineOfAnyLength() throws BadTraceFileException {
        String text =
                "{\"events\": [" + "\"a\", ".repeat(100_000) + "\"b\"], \"label\": \"bad\"}\r\n{\"events\": [\"c\"]}";
        assertEquals(List.of("-" + " a".repeat(100_000) + " b", "+ c"), Texts.traces(text));
    }

    @Test
    void saysWhatItGuessed() throws BadTraceFileException {
        String votes = IntStream.range(0, 10)
                .mapToObj(n -> "boss, 1, ask, %d\n1, boss, vote, %d\n2, boss, vote, %d\nboss, 2, tell, %d\n"
                        .formatted(n, n, n, n))
                .collect(Collectors.joining());
        assertEquals(List.of("Took the trace from column 4 and the event from column 3."), Texts.notes(votes));
        assertEquals(List.of(), Texts.notes(votes, "trace", "4", "event", "3"));
        assertEquals(
                "+ boss_ask 1_vote 2_vote boss_tell",
                Texts.traces(votes, "event", "1,3").get(0));
    }

    @Test
    void prefersAMessagesKindToItsText() throws BadTraceFileException {
        String log = IntStream.range(0, 300)
                .mapToObj(n -> n / 10 + ",part" + n % 4 / 2 + ",took " + n + " ms,K" + n % 4 + "\n")
                .collect(Collectors.joining("", "job,part,message,key\n", ""));
        assertEquals(List.of("K0", "K1", "K2", "K3"), Texts.read(log).sample().alphabet());
    }

    @Test
    void showsTheCandidatesWhereItIsUnclear() throws BadTraceFileException {
        String text = "trace,who,what\n1,ann,open\n1,bob,open\n1,ann,close\n2,bob,close\n2,ann,open\n";
        assertEquals(
                "log:1: It is not clear which column holds the event. It could be:\n"
                        + "  column who: 'ann', 'bob'\n  column what: 'open', 'close'",
                assertThrows(BadTraceFileException.class, () -> Texts.read(text))
                        .getMessage());
        Preview preview = TraceFiles.preview(Texts.source(text), ReadingOptions.GUESSED);
        assertEquals(List.of("trace", "who", "what"), preview.columns());
        assertEquals(List.of("1", "ann", "open"), preview.rows().get(0));
        assertEquals(Optional.of(0), preview.roles().trace());
        assertEquals("unclear-event-column", preview.problem().orElseThrow().code());
    }

    @Test
    void doesNotTakeInterleavedTracesForOne() throws BadTraceFileException {
        String text = "who,event\nann,open\nbob,open\nann,read\nbob,close\nann,close\nbob,open\n";
        assertEquals("log:1 unclear-trace-column", Texts.refusal(text));
        assertEquals(1, Texts.traces(text, "trace", "none").size());
        assertEquals(2, Texts.traces(text, "trace", "Who").size());
    }

    @Test
    void aCellMayHoldAWholeTrace() throws BadTraceFileException {
        List<String> three = List.of("+ a b", "- a", "+");
        assertEquals(three, Texts.traces("trace,label\na b,1\na,0\n,1\n"));
        assertEquals(three, Texts.traces("id,label,events\n1,+,\"a, b\"\n2,-,a\n3,+,\n"));
        Sample sample =
                Texts.read("{\"events\": [\"log in\"]}\n{\"events\": []}\n").sample();
        assertEquals(List.of("log in"), sample.alphabet());
        assertEquals(2, sample.traces().size());
    }

    @Test
    void namesANestedField() throws BadTraceFileException {
        String text = "{\"a\": {\"id\": 1, \"op\": \"x\"}}\n{\"a\": {\"id\": 2, \"op\": \"y\"}}\n";
        assertEquals(List.of("+ x", "+ y"), Texts.traces(text, "trace", "a.id", "event", "a.op"));
    }

    @Test
    void readsLabelsOnAnyRowOfATrace() throws BadTraceFileException {
        String text = "trace,event,label\n1,a,\n1,b,Good\n2,a,bad\n2,a,bad\n3,a,ok\n3,c,fail\n4,,+\n";
        assertEquals(List.of("+ a b", "- a a", "! a c", "+"), Texts.traces(text));
        assertEquals(List.of("- a", "+ b"), Texts.traces("trace,event,label\n1,a,1\n2,b,0\n", "good", "0"));
    }

    @Test
    void neverDropsALabelThatItDoesNotUnderstand() {
        assertEquals("log:2 unknown-label", Texts.refusal("trace,event,label\n1,a,red\n2,a,green\n3,a,blue\n"));
        assertEquals("log:2 mixed-labels", Texts.refusal("trace,event,label\n1,a,bad\n1,b,good\n"));
    }

    @Test
    void namesTheLineOfABrokenRowFarDownTheFile() {
        String start = "trace,event\n" + "1,open\n".repeat(50_000);
        assertEquals("log:50002 row-too-wide", Texts.refusal(start + "1,a,b\n"));
        assertEquals("log:50002 bad-quotes", Texts.refusal(start + "1,\"a\n1,b\n"));
        assertEquals("log:50002 no-trace", Texts.refusal(start + ",a\n"));
        assertEquals("log:50002 no-trace", Texts.refusal(start + "NaN,a\n"));
        assertEquals("log:1 unclear-event-column", Texts.refusal("order,event\n1,\n1,\n2,\n2,\n"));
        assertEquals("log:2 bad-json", Texts.refusal("{\"event\": \"a\"}\n{\"event\": \"b\"\n"));
        assertEquals("log:1 bad-json", Texts.refusal("[\n{\"event\": \"a\"}\n]\n"));
        assertEquals("log:1 unknown-column", Texts.refusal(start, "event", "step"));
    }

    @Test
    void refusesRowsThatAreNewestFirst() {
        assertEquals(
                "log:3 not-in-order",
                Texts.refusal("time,trace,event\n2025-03-01 12:05,1,close\n2025-03-01 12:00,1,open\n"));
    }
}
