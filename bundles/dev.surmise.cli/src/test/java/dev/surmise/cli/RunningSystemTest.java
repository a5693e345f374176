package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lamp's jitter is simulated, and so large that no delay of this machine matters. */
class RunningSystemTest {
    private static Process lamp;
    private static String address;

    private final Terminal terminal;

    RunningSystemTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @BeforeAll
    static void startLamp() throws IOException {
        lamp = new ProcessBuilder("python3", "src/test/resources/jittery_lamp.py").start();
        address = "127.0.0.1:" + lamp.inputReader().readLine();
    }

    @AfterAll
    static void stopLamp() {
        lamp.destroy();
    }

    @Test
    void learnsOverAConnectionAndStatesWhatTheRealClockLeftOut() {
        terminal.run("learn", "--connect", address, "--unit", "s", "--tolerance", "30s")
                .exits(0)
                .prints("system connect \"" + address + "\" unit s tolerance 30s")
                .prints("when c >= 1h")
                .says("tolerance of 30s and a resolution of 10min, the tests waited")
                .says("silences of more than 5h");
        assertTrue(lamp.isAlive());
    }

    @Test
    void checksOverAConnectionAndFindsATimeOutThatIsOneStepOff() throws IOException {
        String spec = """
                automaton Lamp {
                  system connect "%s" unit s tolerance 30s
                  inputs press
                  outputs on, off
                  clocks c
                  initial location Dark { press? / on! reset c -> Lit }
                  location Lit { press? reset c -> Lit  off! when c >= 1h -> Dark }
                  scenario "goes out" { press? on! wait 1h off! }
                }
                """.formatted(address);
        terminal.write("Lamp.surmise", spec);
        terminal.run("check", "Lamp.surmise").exits(0).says("tolerance of 30s");
        terminal.write("Lamp.surmise", spec.replace(">= 1h", ">= 70min"));
        terminal.run("check", "Lamp.surmise").exits(1).prints("wait 70min");
    }

    @Test
    void anOptionReplacesOnlyItsPartOfTheSystemLine() throws IOException {
        terminal.write("Lamp.surmise", "automaton Lamp { system command \"false\" unit s tolerance 30s }");
        terminal.run("learn", "Lamp.surmise", "--connect", address, "--resolution", "30min")
                .exits(0)
                .says("tolerance of 30s and a resolution of 30min");
    }

    @Test
    void failsIfTheResolutionDoesNotDivideATimeOut() throws IOException {
        terminal.write("Lamp.surmise", "automaton Lamp { system connect \"" + address + "\" unit s tolerance 30s }");
        terminal.run("learn", "Lamp.surmise", "--resolution", "40min").exits(4).says("must divide each time-out");
    }

    @Test
    void failsIfNobodyListens() throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            terminal.run("learn", "--connect", "127.0.0.1:" + deaf.getLocalPort())
                    .exits(4)
                    .says("Is it running");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --connect localhost                                      | a host and a port
            --connect localhost --command false                      | only one
            --system a.B --tolerance 5ms                             | virtual time
            --command false --tolerance 5ms                          | needs a unit
            --command false --unit s --tolerance 5                   | from 1us to 1h
            --command false --unit s --tolerance 1s --resolution 2s  | from 10s
            """)
    void refusesOptionsThatDoNotFit(String options, String message) {
        terminal.run(("learn " + options).split(" ", -1)).exits(2).says(message);
    }
}
