package dev.surmise.traces.reading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import dev.surmise.core.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TraceFilesTest {
    @Provide
    Arbitrary<List<List<String>>> samples() {
        return Arbitraries.of("a", "b c", "x,y", "say \"hi\"", "ü;", "7", "two\nlines")
                .list()
                .ofMinSize(1)
                .ofMaxSize(12)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Property(tries = 100, seed = "6")
    void interleavedRowsGiveTheirTracesBack(@ForAll("samples") List<List<String>> sample) throws BadTraceFileException {
        StringBuilder csv = new StringBuilder("trace,event\n");
        StringBuilder json = new StringBuilder();
        for (int step = 0; step < 12; step++) {
            for (int id = 0; id < sample.size(); id++) {
                if (step < sample.get(id).size()) {
                    String event = sample.get(id).get(step);
                    csv.append(id + ",\"" + event.replace("\"", "\"\"") + "\"\n");
                    json.append("{\"trace\": " + id + ", \"event\": " + new JsonPrimitive(event) + "}\n");
                }
            }
        }
        List<String> expected =
                sample.stream().map(trace -> "+ " + String.join(" ", trace)).toList();
        assertEquals(expected, Texts.traces(csv.toString()));
        assertEquals(expected, Texts.traces(json.toString()));
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "+",
                        "-",
                        " ",
                        ",",
                        ";",
                        "\"",
                        "\n",
                        "\r\n",
                        "1",
                        "0",
                        "a",
                        "{",
                        "}",
                        "{\"event\":1}",
                        "trace",
                        "event",
                        "label",
                        "#",
                        "<init>",
                        "f.()V")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 2000, seed = "6")
    void anyTextIsReadOrRefusedWithItsPlace(@ForAll("scraps") String text) throws BadTraceFileException {
        Preview preview = TraceFiles.preview(Texts.source(text), ReadingOptions.GUESSED);
        preview.rows().forEach(row -> assertEquals(preview.columns().size(), row.size()));
        try {
            assertFalse(Texts.traces(text).isEmpty());
        } catch (BadTraceFileException e) {
            assertTrue(e.getMessage().startsWith("log:"));
        }
    }

    @Test
    void filesOfAnyFormatShareTheirEventsButNoTraces() throws BadTraceFileException {
        List<TraceSource> sources = Stream.of("trace,event\n1,a\n", "trace,event\n1,b\n", "- b a\n")
                .map(Texts::source)
                .toList();
        Reading reading = TraceFiles.read(sources, ReadingOptions.GUESSED, Cancellation.NEVER);
        assertEquals(List.of("+ a", "+ b", "- b a"), Texts.traces(reading));
        assertEquals(List.of("a", "b"), reading.sample().alphabet());
    }

    @Test
    void unpacksJoinedGzipFilesFromAPipe() throws IOException, BadTraceFileException {
        var pipe = new SequenceInputStream(
                new ByteArrayInputStream(gzip("+ a\n")), new ByteArrayInputStream(gzip("- b\n")));
        assertEquals(List.of("+ a", "- b"), Texts.traces(read(new TraceSource("pipe", () -> pipe))));
    }

    @Test
    void refusesGzipThatIsCutOff() throws IOException {
        byte[] packed = gzip("trace,event\n" + "1,open\n".repeat(100_000));
        assertEquals(
                "log: Cannot read this file. Its gzip data is cut off or damaged.",
                message(Texts.source(Arrays.copyOf(packed, packed.length - 20))));
    }

    @Test
    void bytesThatAreNoUtf8OnlyMatterInNames() throws BadTraceFileException {
        byte[] remark = "trace,event,remark\n1,a,café\n".getBytes(StandardCharsets.ISO_8859_1);
        assertEquals(List.of("+ a"), Texts.traces(read(Texts.source(remark))));
        assertTrue(message(Texts.source("+ a\n+ café\n".getBytes(StandardCharsets.ISO_8859_1)))
                .startsWith("log:2: "));
        assertTrue(
                message(Texts.source("+ a\n".getBytes(StandardCharsets.UTF_16))).contains("neither UTF-8"));
    }

    @Test
    void refusesWhatIsEmptyOrPastALimit() {
        assertEquals("log no-traces", Texts.refusal("\n# nothing\n"));
        assertEquals("log no-traces", Texts.refusal("trace,event\n"));
        assertEquals("log:1 free-text", Texts.refusal("+ " + "a".repeat(1001)));
        assertEquals(
                "log:10001 free-text",
                Texts.refusal(IntStream.range(0, 11_000)
                        .mapToObj(n -> "+ e" + n + "\n")
                        .collect(Collectors.joining())));
    }

    @Test
    void stopsWhenCancelled() {
        assertThrows(
                CancellationException.class,
                () -> TraceFiles.read(List.of(Texts.source("+ a\n")), ReadingOptions.GUESSED, () -> true));
    }

    private static Reading read(TraceSource source) throws BadTraceFileException {
        return TraceFiles.read(List.of(source), ReadingOptions.GUESSED, Cancellation.NEVER);
    }

    private static String message(TraceSource source) {
        return assertThrows(BadTraceFileException.class, () -> read(source)).getMessage();
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void keepsTheEventsAndLinesOfAVeryLongTrace() throws BadTraceFileException {
        Reading reading = Texts.read("a\nb\nc\n".repeat(20_000) + "# a remark\nd\n", "format", "EVENTS");
        assertEquals(List.of("+" + " a b c".repeat(20_000) + " d"), Texts.traces(reading));
        var origin = reading.sample().traces().get(0).origin();
        assertEquals(List.of("log:60000", "log:60002"), List.of(origin.of(59_999), origin.of(60_000)));
    }
}
