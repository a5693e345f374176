package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the readers to the figures in docs/limits.md. */
class LimitsTest {
    private static final String SPEC = "convert in.surmise out.dot";
    private static final String JSON = "convert in.json out.dot";
    private static final String XML = "convert in.xml out.dot";
    private static final String LOG = "check Lamp.surmise --traces in.csv";
    private static final String TRACES = "check machine.json --traces in.txt";
    private static final String EXAMPLES = "repair --regex=a --examples in.txt";

    private final Terminal terminal;

    LimitsTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Lamp.surmise", ManualTest.block(ManualTest.page("json.md"), "surmise"));
        terminal.write("machine.json", "{\"initial\": \"A\", \"accepting\": [\"A\"], \"edges\": []}");
    }

    @ParameterizedTest
    @CsvSource({
        "A `.surmise` file, " + SPEC,
        "A JSON model, " + JSON,
        "A UPPAAL file, " + XML,
        "A timed log, " + LOG,
        "A file of examples or answers, " + EXAMPLES,
        "A saved run, learn Lamp.surmise --command true --resume in.run",
        "A saved network, contracts Unknown --trust add --network in.network"
    })
    void refusesALargerFile(String row, String command) throws IOException {
        int megabytes = limit(row);
        for (long size : new long[] {megabytes * 1_000_000L + 1, 3_000_000_000L}) {
            try (var file = new RandomAccessFile(
                    terminal.folder().resolve(fileOf(command)).toFile(), "rw")) {
                file.setLength(size);
            }
            refuses(command, "larger than the limit of " + megabytes + " MB");
        }
    }

    @Test
    void refusesAFileThatNeverEnds() throws IOException {
        Files.createSymbolicLink(terminal.folder().resolve("in.json"), Path.of("/dev/zero"));
        refuses(JSON, "larger than the limit of 10 MB");
    }

    @Test
    void specs() throws IOException {
        String automaton = "automaton A { clocks c initial location L { when c >= %s reset c -> L } }";
        holds("Its characters", SPEC, "4,000,000 characters", n -> padded(automaton.formatted(1), n));
        holds("The digits of a time", SPEC, "up to 30 digits", n -> automaton.formatted("9".repeat(n)));
        String other = automaton.formatted(1) + " grammar G { ";
        holds(
                "Nested groups of a grammar",
                SPEC,
                "up to 50 deep",
                n -> other + "a = " + nested("(", "\"a\"", ")", n) + " }");
        holds("The rules of a grammar", SPEC, "1000 rules", n -> other + each(n, i -> "r" + i + " = \"a\"\n") + "}");
        String regex = automaton.formatted(1) + " regex R = /%s/ {}";
        holds(
                "The characters of a regex",
                SPEC + " --automaton A",
                "2000 characters",
                n -> regex.formatted("a".repeat(n)));
        holds(
                "Its opening brackets",
                SPEC + " --automaton A",
                "200 opening",
                n -> regex.formatted(nested("(", "a", ")", n)));
    }

    @Test
    void jsonModels() throws IOException {
        String model = terminal.read("machine.json").replace("}", ", \"note\": %s}");
        holds(
                "Nesting in a JSON model or saved run",
                JSON,
                "limit of 64 levels",
                n -> model.formatted(nested("[", "", "]", n - 1)));
        terminal.write("in.json", "{\"version\": 1e999999999}");
        refuses(JSON, "at most 30 digits");
    }

    @Test
    void uppaalFiles() throws IOException {
        String model =
                "<nta>%s<template><declaration>clock c; chan a;</declaration><location id='L'/><init ref='L'/>%s</template></nta>";
        String edge = "<transition><source ref='L'/><target ref='L'/><label kind='synchronisation'>a?</label>"
                + "<label kind='guard'>%s</label></transition>";
        holds(
                "Nested XML elements",
                XML,
                "limit of 50 levels",
                n -> model.formatted(nested("<a>", "", "</a>", n - 1), ""));
        holds(
                "The text of an element",
                XML,
                "limit of 1 million",
                n -> model.formatted("<a>" + "a".repeat(n) + "</a>", ""));
        holds(
                "The edges of a location",
                XML,
                "1,000 edges",
                n -> model.formatted("", edge.formatted("c > 1").repeat(n)));
        holds(
                "The comparisons of a guard",
                XML,
                "100 comparisons",
                n -> model.formatted("", edge.formatted("c > 1" + " and c > 1".repeat(n - 1))));
        holds(
                "Nesting in a guard",
                XML,
                "100 levels",
                n -> model.formatted("", edge.formatted(nested("(", "c > 1", ")", n))));
    }

    @Test
    void timedLogs() throws IOException {
        String header = "run,time (s),event,note\n";
        holds("A line of the log", LOG, "limit of 1 million", n -> header + padded("1,1,end,", n) + "\n");
        holds("The name of an event or a run", LOG, "limit of 1,000", n -> header + "1,1," + "a".repeat(n - 1) + "!");
        holds("The name of an event or a run", LOG, "limit of 1,000", n -> header + "a".repeat(n) + ",1,end");
    }

    @Test
    void traces() throws IOException {
        holds("The name of an event", TRACES, "limit of 1,000", n -> "- " + "a".repeat(n));
        holds("Kinds of event", TRACES, "limit of 10,000", n -> each(n, i -> "- e" + i + "\n"));
        holds(
                "Nesting in JSON Lines",
                TRACES,
                "limit of 255 levels",
                n -> "{\"event\": \"a\", \"b\": " + nested("[", "", "]", n - 1) + "}");
    }

    @Test
    void refusesGzipThatExpandsIntoOneLine() throws IOException {
        int megabytes = limit("A line, a quoted cell, or a stretch without data");
        byte[] megabyte = "a".repeat(1_000_000).getBytes(StandardCharsets.UTF_8);
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(terminal.folder().resolve("in.txt")))) {
            out.write("+ a\n".getBytes(StandardCharsets.UTF_8));
            for (int i = 0; i <= megabytes; i++) {
                out.write(megabyte);
            }
        }
        refuses(TRACES, "From line 2 on").says("limit of " + megabytes + " MB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                JSON + " | {\"edges\": [{\"%s\": 1}]} | Its keys are",
                LOG + " | time,event~%s,press? | is not a time",
                LOG + " | time,event,dir~1,a,%s | is neither",
                TRACES + " | case,event,label~1,a,%.100000s | none of the usual",
                EXAMPLES + " | + \"%s | one JSON string",
                SPEC + " | %s | Did not expect"
            })
    void noMessageEchoesAHugeInput(String command, String text, String cause) throws IOException {
        terminal.write(fileOf(command), text.replace('~', '\n').formatted("x".repeat(500_000)));
        refuses(command, cause);
    }

    @Test
    void namesTheFirstLineThatIsNoUtf8() throws IOException {
        Files.writeString(
                terminal.folder().resolve("in.csv"), "time,event\r\n1,a?\r\n2,café!\r\n", StandardCharsets.ISO_8859_1);
        refuses(LOG, "It is not UTF-8 text, first in line 3.");
    }

    @Test
    void warnsOfAWrittenFileThatItCannotRead() throws IOException {
        String warning = ": warning: Surmise cannot read this file back. ";
        String edge = "e%d? -> L\n";
        IntFunction<String> spec = n -> "automaton A { inputs "
                + each(n, i -> ", e" + i).substring(2) + " initial location L {" + each(n, edge::formatted) + "} }";
        int edges = limit("The edges of a location");
        terminal.write("in.surmise", spec.apply(edges));
        assertFalse(
                terminal.run("convert", "in.surmise", "out.xml").exits(0).err().contains(warning));
        terminal.write("in.surmise", spec.apply(edges + 1));
        terminal.run("convert", "in.surmise", "out.xml")
                .exits(0)
                .says("out.xml" + warning)
                .says("1,000 edges");

        // JSON names the location twice in each edge, and a spec once.
        terminal.write("in.surmise", spec.apply(200).replace("L", '"' + "é".repeat(15_000) + '"'));
        terminal.run("convert", "in.surmise", "out.json")
                .exits(0)
                .says("out.json" + warning + "It is larger than the limit of 10 MB.");
    }

    /** The text at the limit is read, and the next larger one is refused. */
    private void holds(String row, String command, String cause, IntFunction<String> text) throws IOException {
        int limit = limit(row);
        terminal.write(fileOf(command), text.apply(limit));
        Terminal.Result within = terminal.run(command.split(" "));
        assertTrue(within.code() <= ExitCode.DIFFERENCE, row + ": " + within.err());
        terminal.write(fileOf(command), text.apply(limit + 1));
        refuses(command, cause);
    }

    private Terminal.Result refuses(String command, String cause) {
        Terminal.Result result = terminal.run(command.split(" "))
                .exits(ExitCode.BAD_INPUT)
                .says(fileOf(command) + ":")
                .says(cause);
        assertTrue(result.err().length() < 2500, command);
        return result;
    }

    private static int limit(String row) throws IOException {
        String cells = ManualTest.page("limits.md").split("\\Q| " + row + " | \\E", -1)[1];
        return Integer.parseInt(cells.split(" ", 2)[0].replace(",", ""));
    }

    private static String fileOf(String command) {
        return command.substring(command.indexOf(" in.") + 1).split(" ", 2)[0];
    }

    private static String padded(String text, int length) {
        return text + " ".repeat(length - text.length());
    }

    private static String nested(String opening, String inside, String closing, int depth) {
        return opening.repeat(depth) + inside + closing.repeat(depth);
    }

    private static String each(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}
