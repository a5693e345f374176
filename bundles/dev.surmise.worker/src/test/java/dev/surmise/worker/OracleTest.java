package dev.surmise.worker;

import static dev.surmise.worker.Scripts.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.worker.OracleSource.Command;
import dev.surmise.worker.OracleSource.Expression;
import dev.surmise.worker.OracleSource.Method;
import dev.surmise.worker.OracleSource.Url;
import dev.surmise.worker.SystemFailure.Kind;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OracleTest {
    private final Path folder;
    private final Launch launch;

    OracleTest(@TempDir Path folder) {
        this.folder = folder;
        launch = Launch.of(folder, List.of(), Cancellation.NEVER);
    }

    @Test
    void aCommandReadsAsciiJsonAndItsInputIsClosed() throws Exception {
        Command command = new Command("while read -r s; do printf '%s\\n' \"$s\" >>asked;"
                + " [ \"$s\" = '\"\"' ] && echo True || echo false; done; echo end >>asked");
        try (RunningOracle oracle = RunningOracle.start(command, launch)) {
            assertTrue(oracle.accepts(""));
            assertFalse(oracle.accepts("é\n\"\\\ud800"));
        }
        assertEquals(
                List.of("\"\"", "\"\\u00e9\\n\\\"\\\\\\ud800\"", "end"), Files.readAllLines(folder.resolve("asked")));
    }

    @Test
    void aFailingCommandIsNamedWithTheString() {
        assertFails(
                Kind.RUBBISH, () -> ask(new Command("read s; echo maybe"), launch), "answered \"a\" with \"maybe\"");
        assertFails(
                Kind.EXIT,
                () -> ask(new Command("read s; echo true; read s; exit 7"), launch),
                "code 7 while answering \"b\"");
        assertFails(
                Kind.HANG,
                () -> ask(new Command("cat >/dev/null"), launch.withAnswerTimeout(Duration.ofMillis(50))),
                "answering \"a\"");
    }

    @Test
    void aMethodAcceptsByReturningTrueOrByNotThrowing() throws Exception {
        Launch compiled = Adapters.compile(folder, """
                class A {
                    private boolean is(CharSequence s) { System.out.println("x"); return "b".contentEquals(s); }
                    static class In { static void check(String s) { if (s.equals("b")) throw new RuntimeException(); } }
                }""");
        assertEquals(List.of(false, true), ask(new Method("A#is"), compiled));
        assertEquals(List.of(true, false), ask(new Method("A.In#check"), compiled));
        try (RunningOracle oracle = RunningOracle.start(new Method("A#is"), compiled)) {
            assertEquals(List.of("x", "b"), oracle.hints());
        }
    }

    @Test
    void hintsComeFromTheMethodsThatAMethodReaches() throws Exception {
        Launch compiled = Adapters.compile(folder, """
                class A {
                    static boolean is(String s) { return B.parse(s); }
                }
                class B {
                    static final java.util.Set<String> WORDS = java.util.Set.of("far");
                    static boolean parse(String s) { return s.equals("near") || WORDS.contains(s); }
                    static String other() { return "unreached"; }
                }""");
        try (RunningOracle oracle = RunningOracle.start(new Method("A#is"), compiled)) {
            assertEquals(List.of("near", "far"), oracle.hints());
        }
    }

    @Test
    void aFailingMethodIsNamedWithTheString() throws IOException {
        Launch compiled = Adapters.compile(folder, """
                class A {
                    static void deep(String s) { deep(s); }
                    static void exit(String s) { System.exit(5); }
                    static class B { B() { throw new IllegalStateException("no"); } void m(String s) {} }
                }""");
        assertFails(Kind.ERROR, () -> ask(new Method("A#deep"), compiled), "answering \"a\"", "StackOverflowError");
        assertFails(Kind.EXIT, () -> ask(new Method("A#exit"), compiled), "code 5 while answering \"a\"");
        assertFails(Kind.CANNOT_START, () -> ask(new Method("A.B#m"), compiled), "IllegalStateException: no");
    }

    @Test
    void aMethodThatCannotBeCalledIsBadInput() {
        assertTrue(refusal(new Method("com.acme.Gone#m")).contains("not on the class path"));
        assertTrue(refusal(new Method("java.lang.Integer#toHexString")).contains("one String or CharSequence"));
        assertTrue(refusal(new Method("java.util.Base64.Decoder#decode")).contains("not static"));
    }

    @Test
    void anExpressionMayHaveAnyTypeOrNone() throws Exception {
        assertEquals(List.of(true, false), ask(new Expression("new BigInteger(s, 11)"), launch));
        assertEquals(List.of(false, true), ask(new Expression("s.chars().allMatch(c -> c == 'b')"), launch));
        Launch compiled = Adapters.compile(
                folder,
                "class B {} public class A { public static void m(String s) { \"a\".substring(s.indexOf('a')); } }");
        try (RunningOracle oracle = RunningOracle.start(new Expression("A.m(s);"), compiled)) {
            assertTrue(oracle.accepts("a"));
            assertFalse(oracle.accepts("b"));
            assertEquals(List.of("a"), oracle.hints());
        }
    }

    @Test
    void aCompileErrorIsShownWithACaret() {
        assertEquals(
                "The expression does not compile: cannot find symbol: variable t\n  s.equals(t)\n           ^",
                refusal(new Expression("s.equals(t)")));
    }

    @Test
    void aServiceAnswersByStatusAndBodyAndIsAskedAgainWhenBusy() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String text = exchange.getRequestURI().getPath().substring(1);
            boolean busy = text.equals("busy") && !asked.contains(text);
            asked.add(text);
            if (text.equals("silent")) {
                return;
            }
            exchange.getResponseHeaders().add("Retry-After", "0");
            exchange.getResponseHeaders().add("Location", "/moved");
            exchange.sendResponseHeaders(busy ? 429 : text.matches("\\d{3}") ? Integer.parseInt(text) : 200, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        Url url = new Url("http://127.0.0.1:" + server.getAddress().getPort() + "/{}", Duration.ZERO);
        try (RunningOracle oracle = RunningOracle.start(url, launch);
                RunningOracle hasty = RunningOracle.start(url, launch.withAnswerTimeout(Duration.ofMillis(50)))) {
            assertTrue(oracle.accepts("é +?#&/.."));
            assertTrue(oracle.accepts("busy"));
            assertFalse(oracle.accepts("false"));
            assertFalse(oracle.accepts("422"));
            assertFails(Kind.RUBBISH, () -> oracle.accepts("302"), "Redirects are not followed");
            assertEquals(List.of("é +?#&/..", "busy", "busy", "false", "422", "302"), asked);
            assertFails(Kind.RUBBISH, () -> oracle.accepts("401"), "\"401\" with status 401");
            assertFails(Kind.ERROR, () -> oracle.accepts("503"), "4 attempts");
            assertFails(Kind.HANG, () -> hasty.accepts("silent"), "answering \"silent\"");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aUrlNeedsAPlaceForTheStringAfterItsHost() {
        for (String template : List.of("http://127.0.0.1/", "http://{}/", "http://127.0.0.1/#{}", "file:///{}")) {
            assertTrue(refusal(new Url(template, Duration.ZERO)).contains("path or query"), template);
        }
    }

    private String refusal(OracleSource source) {
        return String.valueOf(assertThrows(
                        BadInputException.class,
                        () -> RunningOracle.start(source, launch).close())
                .getMessage());
    }

    private static List<Boolean> ask(OracleSource source, Launch launch) throws BadInputException, SystemFailure {
        try (RunningOracle oracle = RunningOracle.start(source, launch)) {
            return List.of(oracle.accepts("a"), oracle.accepts("b"));
        }
    }
}
