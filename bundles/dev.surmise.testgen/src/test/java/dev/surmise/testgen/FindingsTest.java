package dev.surmise.testgen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
    private static final String SIGN = "public static int sign(int n) { return n > 0 ? 1 : 0; }\n";

    @TempDir
    Path folder;

    @Test
    void reportsEachWayDownOnceAndSearchesOn() throws Exception {
        GeneratedTests tests = Sandboxed.of(folder, SIGN + """
                public static void quit(int n) { if (n == 7) System.exit(3); }
                public static void halt() { Runtime.getRuntime().halt(1); }
                public static void spin(int n) { while (n == 123456) { sign(n); } }
                public static int recurse(int n) { return n < 0 ? recurse(n) + 1 : 0; }
                public static long[] hoard() { return new long[1 << 30]; }
                public static void block() throws InterruptedException { new java.util.concurrent.CountDownLatch(1).await(); }
                public static void drain(java.util.Iterator<String> all) { while (all.hasNext()) { all.next(); } }
                public static long merelyLong(int n) { long sum = 0; for (int i = 0; i < n; i++) { sum += i; } return sum; }
                """).generate(3000);

        assertEquals(
                List.of(
                        "block ENDLESS_LOOP",
                        "halt EXIT",
                        "hoard OUT_OF_MEMORY",
                        "quit EXIT",
                        "recurse STACK_OVERFLOW",
                        "spin ENDLESS_LOOP"),
                Sandboxed.findings(tests));
        assertTrue(tests.findings()
                .contains(new Finding(
                        Finding.Kind.EXIT,
                        "It ends the JVM with status 3, in acme.Risky.quit(Risky.java:9).",
                        "quit",
                        "quit(int)")));
        assertEquals(3000, tests.evaluations());
        assertTrue(Sandboxed.covers(tests, "merelyLong"));
    }

    @Test
    void survivesANativeCrashAndLeavesNoFile() throws Exception {
        GeneratedTests tests = Sandboxed.of(folder, SIGN + """
                public static void crash() throws Exception {
                    java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
                    field.setAccessible(true);
                    ((sun.misc.Unsafe) field.get(null)).putAddress(0, 0);
                }
                """).generate(500);

        assertEquals(List.of("crash JVM_CRASH"), Sandboxed.findings(tests));
        assertEquals(500, tests.evaluations());
        assertTrue(Sandboxed.covers(tests, "sign"));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(
                    List.of("Risky.java", "acme"),
                    files.map(file -> file.getFileName().toString()).sorted().toList());
        }
    }

    @Test
    void getsOutOfALoopInsideTheJdk() throws Exception {
        GeneratedTests tests = Sandboxed.of(folder, SIGN + """
                public static long churn() { return java.util.stream.LongStream.range(0, Long.MAX_VALUE).asDoubleStream().sum() > 0 ? 1 : 0; }
                """).generate(100);

        assertEquals(List.of("churn ENDLESS_LOOP"), Sandboxed.findings(tests));
        assertTrue(Sandboxed.covers(tests, "sign"));
    }

    @Test
    void endsTheThreadsOfATest() throws Exception {
        GeneratedTests tests = Sandboxed.of(folder, """
                public static void start() {
                    if (Thread.activeCount() > 100) System.exit(1);
                    new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();
                    java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {});
                }
                """).generate(150);

        assertEquals(List.of(), tests.findings());
        assertTrue(
                tests.notes().stream().anyMatch(note -> note.contains("threads that outlive")),
                tests.notes()::toString);
    }

    @Test
    void saysWhyAnInitialiserFails() throws Exception {
        GeneratedTests tests =
                Sandboxed.of(folder, SIGN + "static { System.exit(2); }").generate(10);

        assertEquals(
                List.of(
                        "Nothing can be called, since the static initialiser of acme.Risky fails. It ends the JVM with status 2, in acme.Risky.<clinit>(Risky.java:9)."),
                tests.notes());
    }

    @Test
    void namesAMissingDependency() throws Exception {
        Sandboxed risky = Sandboxed.of(folder, SIGN + "public static void use() { new Gone(); } } class Gone {");
        Files.delete(folder.resolve("acme/Gone.class"));

        assertTrue(risky.generate(200)
                .notes()
                .contains("Some code could not be run. It needs the class acme.Gone, which is not on the class path."));
    }

    @Test
    void namesTheJavaThatAClassNeeds() throws Exception {
        Sandboxed risky = Sandboxed.of(folder, SIGN);
        Path file = folder.resolve("acme/Risky.class");
        Files.write(
                file,
                ByteBuffer.wrap(Files.readAllBytes(file))
                        .putShort(6, (short) 99)
                        .array());

        String message =
                assertThrows(BadInputException.class, () -> risky.generate(10)).getMessage();
        assertEquals(
                "acme.Risky needs Java 55, but the tests would run on Java N.",
                String.valueOf(message).replaceAll("\\d+\\.$", "N."));
    }

    @Test
    void keepsWhatItHasFoundWhenCancelled() throws Exception {
        AtomicBoolean cancel = new AtomicBoolean();
        GeneratedTests tests = TestGenerator.generate(
                Sandboxed.task(Long.MAX_VALUE),
                Sandboxed.of(folder, SIGN).launch(cancel::get),
                progress -> cancel.set(progress.coveredBranches() == 2));

        assertTrue(tests.cancelled());
        assertEquals(2, tests.coverage().coveredBranches());
    }

    @Test
    void givesTheSameTestsForTheSameSeed() throws Exception {
        Sandboxed risky = Sandboxed.of(
                folder, SIGN + "public static void quit(String s) { if (s.length() > 2) System.exit(1); }");
        GeneratedTests first = risky.generate(2000);

        assertFalse(first.findings().isEmpty());
        assertEquals(first, risky.generate(2000));
    }
}
