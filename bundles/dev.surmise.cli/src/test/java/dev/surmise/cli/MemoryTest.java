package dev.surmise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Reads files in small heaps, which stand for larger files in 512 MB. */
@Timeout(120)
class MemoryTest {
    private static final String NO_ROOM = ": error: This file does not fit in the heap of 32 MB.\nSURMISE_OPTS=-Xmx2g";

    private final Terminal terminal;

    MemoryTest(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        terminal.write("Lamp.surmise", Terminal.LAMP);
        terminal.run("convert", "Lamp.surmise", "lamp.json").exits(0);
        terminal.write("machine.json", "{\"initial\": \"A\", \"accepting\": [\"A\"], \"edges\": []}");
    }

    @Test
    void checksALongLogInFifteenTimesItsSize() throws Exception {
        terminal.write(
                "log.csv",
                IntStream.range(0, 65_000)
                        .mapToObj(i -> 9 * i + ",press?\n" + 9 * i + ",on!\n" + (9 * i + 5) + ",off!\n")
                        .collect(Collectors.joining("", "time (s),event\n", "")));
        inSmallHeap("check lamp.json --traces log.csv").exits(0).says("It has 1 run");
    }

    @Test
    void namesALogWhoseRunsDoNotFit() throws Exception {
        terminal.write("log.csv", "time (s),event\n" + "1,end\n".repeat(400_000));
        inSmallHeap("check lamp.json --traces log.csv").exits(2).says("log.csv" + NO_ROOM);
    }

    @Test
    void namesALogWhoseReportDoesNotFit() throws Exception {
        // Each breach repeats the path.
        String name = ("d".repeat(200) + "/").repeat(4) + "log.csv";
        terminal.write(name, "time (s),event\n" + "1,on!\n2,end\n".repeat(15_000));
        inSmallHeap("check lamp.json --traces " + name).exits(2).says("log.csv" + NO_ROOM);
    }

    @Test
    void namesAFileWhoseTextDoesNotFit() throws Exception {
        terminal.write("log.csv", "\n".repeat(40_000_000));
        inSmallHeap("check lamp.json --traces log.csv").exits(2).says("log.csv" + NO_ROOM);
    }

    @Test
    void namesTheFileOfTracesThatFillsTheHeap() throws Exception {
        terminal.write("long.txt", "a\n".repeat(4_000_000));
        terminal.write("many.txt", "+ a b\n".repeat(1_000_000));
        inSmallHeap("check machine.json --traces long.txt --traces many.txt")
                .exits(2)
                .says("many.txt" + NO_ROOM);
    }

    @Test
    void buildsNoTreeForEndlessSyntaxErrors() throws Exception {
        terminal.write(
                "bad.surmise", "automaton A { inputs a initial location L {\n" + "a? -> -> L\n".repeat(25_000) + "} }");
        inSmallHeap("convert bad.surmise out.dot").exits(2).says("bad.surmise:2:7: error: Did not expect '->' here.");
    }

    private Terminal.Result inSmallHeap(String command) throws IOException, InterruptedException {
        return terminal.runInJvm("-Xmx32m", command.split(" "));
    }
}
