package dev.surmise.traces.reading;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.Cancellation;
import dev.surmise.traces.samples.Label;
import dev.surmise.traces.samples.Sample;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads texts as files, and writes their traces down as {@code + a b}. */
final class Texts {
    private Texts() {}

    /** From pairs of a name and a value. */
    static ReadingOptions options(String... pairs) {
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            given.put(pairs[i], pairs[i + 1]);
        }
        Function<String, Optional<String>> get = name -> Optional.ofNullable(given.get(name));
        return new ReadingOptions(
                get.apply("format").map(TraceFormat::valueOf),
                get.apply("trace"),
                get.apply("event"),
                get.apply("label"),
                get.apply("good"),
                get.apply("start"),
                get.apply("regex"));
    }

    static TraceSource source(String text) {
        return source(text.getBytes(StandardCharsets.UTF_8));
    }

    static TraceSource source(byte[] bytes) {
        return new TraceSource("log", () -> new ByteArrayInputStream(bytes));
    }

    static Reading read(String text, String... options) throws BadTraceFileException {
        return TraceFiles.read(List.of(source(text)), options(options), Cancellation.NEVER);
    }

    static List<String> traces(String text, String... options) throws BadTraceFileException {
        return traces(read(text, options));
    }

    static List<String> traces(Reading reading) {
        Sample sample = reading.sample();
        return sample.traces().stream()
                .map(trace -> Map.of(Label.GOOD, "+", Label.BAD, "-", Label.FAILED, "!")
                                .get(trace.label())
                        + IntStream.range(0, trace.length())
                                .mapToObj(i -> " " + sample.alphabet().get(trace.event(i)))
                                .collect(Collectors.joining()))
                .toList();
    }

    static List<String> notes(String text, String... options) throws BadTraceFileException {
        return read(text, options).notes().stream().map(Note::text).toList();
    }

    /** The place and the code, as in {@code log:2 no-sign}. */
    static String refusal(String text, String... options) {
        BadTraceFileException e = assertThrows(BadTraceFileException.class, () -> read(text, options));
        return e.place() + " " + e.problem().code();
    }
}
