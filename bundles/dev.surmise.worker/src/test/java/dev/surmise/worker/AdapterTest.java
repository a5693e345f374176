package dev.surmise.worker;

import static dev.surmise.worker.Scripts.assertFails;
import static dev.surmise.worker.Scripts.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.time.Time;
import dev.surmise.worker.SystemFailure.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AdapterTest {
    @TempDir
    Path folder;

    @Test
    void makesInputsOfMethodsAndOutputsOfWhatTheyReturnOrThrow() throws Exception {
        try (SystemUnderTest system = Adapters.start(folder, """
                enum Side { RIGHT, LEFT }
                public A(Outputs out) { out.emit("born"); }
                @Input public Side turn(Side side) { return side; }
                @Input("add") public int plus(@Values({"2", "1"}) int n, boolean twice) { return twice ? 2 * n : n; }
                @Input public void close() { throw new IllegalStateException("at " + Math.random()); }
                @Input public String nothing() { return null; }
                @Input public String mail() { return "bob@cafe"; }""")) {
            assertEquals(
                    "add_2_false add_2_true add_1_false add_1_true close mail nothing turn_RIGHT turn_LEFT",
                    String.join(" ", system.inputs()));
            assertEquals(Time.parse("1ms"), system.resolution());
            for (int test = 0; test < 2; test++) {
                assertEquals(
                        "born@0 LEFT@0 4@1s IllegalStateException@1s bob@cafe@1s",
                        play(system, "turn_LEFT nothing 1s add_2_true close mail"));
            }
        }
    }

    @Test
    void anyTextSurvivesAndTheStandardStreamsDoNoHarm() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input("sag was") public void say() throws Exception {
                    System.out.println("quiet\\n".repeat(50_000));
                    new java.io.FileOutputStream(java.io.FileDescriptor.out).write("ok\\n".getBytes());
                    out.emit(System.in.read());
                    Thread.currentThread().interrupt();
                    out.emit("");
                    out.emit(" ä after 1\\r\\n%");
                }""")) {
            system.reset();
            system.input("sag was");
            assertEquals("-1@0 @0  ä after 1\r\n%@0", Scripts.resume(system, "1s"));
        }
    }

    @Test
    void resetClosesTheInstanceAndOnlyReloadClearsStaticState() throws Exception {
        try (SystemUnderTest system = Adapters.start(folder, """
                static int closed;
                final ExecutorService pool = Executors.newSingleThreadExecutor();
                @Input public int count() { pool.submit(() -> { Thread.sleep(5000); return 0; }); return closed; }
                public void close() throws Exception {
                    pool.shutdown();
                    closed += pool.awaitTermination(1, MINUTES) ? 1 : 100;
                }""")) {
            assertEquals("0@0", play(system, "count"));
            assertEquals("1@0", play(system, "count"));
            assertTrue(system.reloadable());
            system.reload();
            assertEquals("0@0", Scripts.resume(system, "count"));
        }
    }

    @Test
    void timersFireOnTheAdaptersGridUnlessTheSpecNamesAnother() throws Exception {
        Launch launch = Adapters.compile(folder, """
                @Resolution(unit = SECONDS) public class A {
                    @Input public String nap() throws Exception { Thread.sleep(1500); return "up"; }
                }""", "--release", "8");
        try (SystemUnderTest system = Adapters.start(launch, "A")) {
            assertEquals("up@2s", play(system, "nap 5s"));
        }
        try (SystemUnderTest system = Systems.start(new SystemSource.Adapter("A", Time.parse("100ms")), launch)) {
            assertEquals("up@1500ms", play(system, "nap 5s"));
        }
        assertFails(
                Kind.CANNOT_START, () -> Systems.start(new SystemSource.Adapter("A", Time.parse("5")), launch), "unit");
    }

    @Test
    void hidesItsOwnLibrariesAndTakesJvmArguments() throws Exception {
        Launch launch = Adapters.compile(folder, """
                public class A { public static class Inner {
                    @Input public void asm() throws Exception { Class.forName("org.objectweb.asm.Type"); }
                    @Input public String flag() { return System.getProperty("flag"); }
                } }""");
        launch = launch.withJava(launch.java(), List.of("-Dflag=set", "-verbose:class"));
        try (SystemUnderTest system = Adapters.start(launch, "A.Inner")) {
            assertEquals("ClassNotFoundException@0 set@0", play(system, "asm flag"));
        }
    }

    @Test
    void saysWhyAClassIsNoAdapter() throws Exception {
        Launch launch = Adapters.compile(folder, """
                class Bare {}
                class Hidden { @Input void a() {} }
                class Open { @Input public void a(int n) {} }
                class Needy { Needy(String s) {} @Input public void a() {} }""");
        Map.of(
                        "Absent",
                        "not on the class path",
                        "Bare",
                        "no inputs",
                        "Hidden",
                        "public",
                        "Open",
                        "@Values",
                        "Needy",
                        "constructor")
                .forEach((name, why) -> assertFails(Kind.CANNOT_START, () -> Adapters.start(launch, name), name, why));
        Launch refused = launch.withJava(launch.java(), List.of("-Xnonsense"));
        assertFails(Kind.CANNOT_START, () -> Adapters.start(refused, "Bare"), "-Xnonsense");
    }

    @Test
    void aWrongClassNameIsAnsweredWithTheAdaptersThatExist() throws Exception {
        Launch launch = Adapters.compile(folder, """
                class Plain {}
                class Door { @Input public void a() {} }
                class Lamp { @Input public void a() {} }""");
        assertFails(Kind.CANNOT_START, () -> Adapters.start(launch, "com.acme.Door"), "Did you mean Door?");
        assertFails(Kind.CANNOT_START, () -> Adapters.start(launch, "src/lamp.java"), "Did you mean Lamp?");
        assertFails(Kind.CANNOT_START, () -> Adapters.start(launch, "Dor"), "Classes with inputs: Door, Lamp.");
    }

    @Test
    void aReturnedFutureAnswersWhenItCompletes() throws Exception {
        try (SystemUnderTest system = Adapters.start(folder, """
                @Input public Future<String> now() { return CompletableFuture.supplyAsync(() -> "done"); }
                @Input public Future<String> late() { return new CompletableFuture<String>().orTimeout(2, SECONDS); }
                @Input public Future<Void> refuse() {
                    return CompletableFuture.runAsync(() -> { throw new IllegalStateException(); });
                }
                @Input public Future<Void> error() { return CompletableFuture.failedFuture(new Error("no")); }
                @Input public Future<int[]> array() { return CompletableFuture.completedFuture(new int[1]); }""")) {
            assertEquals("done@1s TimeoutException@2s", play(system, "late 1s now 5s"));
            assertEquals("", play(system, "late 1s"));
            assertEquals("IllegalStateException@0", play(system, "refuse 5s"));
            assertFails(Kind.ERROR, () -> play(system, "error"), "Error (no) in the input error");
            assertFails(Kind.RUBBISH, () -> play(system, "array"), "an array", "Arrays.toString");
        }
    }

    @Test
    void aConstructorThatThrowsIsAFailure() throws Exception {
        try (SystemUnderTest system = Adapters.start(folder, "A() {\nList.of().get(0); } @Input public void a() {}")) {
            assertFails(Kind.ERROR, system::reset, "IndexOutOfBoundsException", "at A.<init>(A.java:2)");
        }
    }

    @Test
    void survivesAndNamesEachWayToFail() throws Exception {
        try (SystemUnderTest system = Adapters.startWithOutputs(folder, """
                @Input public void error() { time.schedule(() -> { throw new AssertionError("no"); }, 1, SECONDS); }
                @Input public void exit() { System.exit(3); }
                @Input public void halt() { Runtime.getRuntime().halt(4); }
                @Input public void flood() { while (true) try { out.emit("x"); } catch (Throwable t) {} }
                @Input public List<Object> hash() { return List.of(new Object()); }
                @Input public void memory() { long[][] all = new long[999][]; Arrays.setAll(all, i -> new long[1 << 28]); }
                @Input public void again() { time.execute(this::again); }
                @Input public void loop() { while (true) {} }
                @Input public String fine() { return "fine"; }""")) {
            assertFails(Kind.ERROR, () -> play(system, "error 1s"), "AssertionError (no)", "(A.java:1)");
            assertFails(Kind.EXIT, () -> play(system, "exit"), "code 3", "A.exit(A.java:2)");
            assertFails(Kind.EXIT, () -> play(system, "halt"), "code 4", "\"halt\"");
            assertFails(Kind.FLOOD, () -> play(system, "flood"), "A.flood");
            assertFails(Kind.RUBBISH, () -> play(system, "hash"), "identity hash", "java.lang.Object");
            assertFails(Kind.ERROR, () -> play(system, "memory"), "OutOfMemoryError");
            assertFails(Kind.FLOOD, () -> play(system, "again"), "no time passes");
            assertEquals("fine@0", play(system, "fine"));
            system.hurry();
            assertFails(Kind.HANG, () -> play(system, "loop"), "\"loop\"", "endless loop");
        }
        assertEquals(0, ProcessHandle.current().children().count());
    }
}
