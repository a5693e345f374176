package dev.surmise.worker;

import static dev.surmise.worker.Scripts.assertFails;
import static dev.surmise.worker.Scripts.play;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemFailure.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ConnectionTest {
    private static final String DROP = "drop";
    private static final String SILENCE = "";
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket server = new ServerSocket(0, 1, LOOPBACK);
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private final CountDownLatch hungUp = new CountDownLatch(1);
    private Launch launch = Launch.of(Path.of("."), List.of(), cancelled::get);
    private Optional<Time> tolerance = Optional.empty();

    ConnectionTest() throws IOException {}

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void speaksTheProtocolAndHangsUpAtTheEnd() throws Exception {
        try (SystemUnderTest system =
                connect(request -> request.equals("wait 5") ? "output grün after 2" : idle(request))) {
            assertEquals(List.of("press"), system.inputs());
            assertEquals("grün@2s", play(system, "press 5s"));
        }
        hungUp.await();
    }

    @Test
    void saysThatNobodyListens() throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(LOOPBACK, 0));
            assertFails(
                    Kind.CANNOT_START,
                    () -> start(deaf.getLocalPort()),
                    ":" + deaf.getLocalPort() + " could not be reached",
                    "Is it running");
        }
    }

    @Test
    void namesTheRequestAtWhichTheConnectionDroppedAndConnectsAgain() throws SystemFailure {
        try (SystemUnderTest system = connect(request -> request.equals("input press") ? DROP : idle(request))) {
            assertFails(
                    Kind.EXIT, () -> play(system, "press"), "dropped the connection while answering \"input press\"");
            assertEquals("", play(system, "1s"));
        }
    }

    @Test
    void suspectsAnotherProtocolIfTheConnectionDropsAtOnce() {
        assertFails(Kind.CANNOT_START, () -> connect(request -> DROP), "before its first answer");
    }

    @Test
    void givesUpOnSilence() {
        launch = launch.withAnswerTimeout(Duration.ofMillis(500));
        assertFails(Kind.HANG, () -> connect(request -> SILENCE), "hung for 1500ms", "another client");
    }

    @Test
    void aCancelEndsAWaitOfADayAndTheConnection() throws Exception {
        tolerance = Time.parse("1min");
        UnaryOperator<String> sleeper = request -> {
            cancelled.set(request.startsWith("wait"));
            return cancelled.get() ? SILENCE : idle(request);
        };
        try (SystemUnderTest system = connect(sleeper)) {
            system.reset();
            assertThrows(CancellationException.class, () -> system.await(Time.of(1, Unit.DAYS)));
            hungUp.await();
        }
    }

    @Test
    void aRealWaitThatOverrunsVoidsOnlyItsTest() throws SystemFailure {
        tolerance = Time.parse("1min");
        UnaryOperator<String> late =
                request -> request.matches("wait 1[12]\\d\\d.*") ? "output ring after 1200.25" : idle(request);
        try (SystemUnderTest system = connect(late)) {
            assertFails(Kind.TIMING, () -> play(system, "press 20min"), "\"ring\" came about 1min after");
            assertEquals("", play(system, "press 40min"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:7000, true",
        "my_host.example:65535, true",
        "[::1]:1, true",
        "localhost, false",
        ":7000, false",
        "a:0, false",
        "a:65536, false",
        "tcp://a:1, false",
        "::1:7000, false"
    })
    void readsAnAddressWithoutLookingItUp(String address, boolean valid) {
        assertEquals(valid, SystemSource.Connection.problemWith(address).isEmpty());
    }

    private static String idle(String request) {
        return request.equals("inputs") ? "press" : request.startsWith("wait") ? "quiet" : "ok";
    }

    private SystemUnderTest connect(UnaryOperator<String> answers) throws SystemFailure {
        Thread thread = new Thread(() -> serve(answers));
        thread.setDaemon(true);
        thread.start();
        return start(server.getLocalPort());
    }

    private SystemUnderTest start(int port) throws SystemFailure {
        String address = LOOPBACK.getHostAddress() + ":" + port;
        return Systems.start(new SystemSource.Connection(address, Unit.SECONDS, Optional.empty(), tolerance), launch);
    }

    private void serve(UnaryOperator<String> answers) {
        while (!server.isClosed()) {
            try (Socket client = server.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
                for (String request = in.readLine(); request != null; request = in.readLine()) {
                    String answer = answers.apply(request);
                    if (answer.equals(DROP)) {
                        break;
                    } else if (!answer.equals(SILENCE)) {
                        client.getOutputStream().write((answer + "\r\n").getBytes(UTF_8));
                    }
                }
            } catch (IOException ignored) {
                // The test has closed the server, or Surmise the connection.
            }
            hungUp.countDown();
        }
    }
}
