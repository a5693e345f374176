package dev.surmise.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.benchmarks.testgen.Gain;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the yardstick on tiny cases. It measures nothing. */
class BenchmarksTest {
    private static List<String> lines(String... args) {
        StringWriter out = new StringWriter();
        assertEquals(0, Benchmarks.run(new PrintWriter(out), args));
        return out.toString().lines().toList();
    }

    private static String lastRow(String... args) {
        List<String> lines = lines(args);
        return lines.get(lines.size() - 1);
    }

    private static void assertStarts(String start, String row) {
        assertTrue(row.startsWith(start), row);
    }

    @Test
    void aLogOfOneRunDoesNotShowWhatALongOneDoes() {
        assertStarts(
                "| random 3, 1 logged | 0 of 1 |", lastRow("logs", "--generate", "3", "--runs", "1", "--traces", "1"));
        assertStarts(
                "| random 3, 300 logged | 1 of 1 |",
                lastRow("logs", "--generate", "3", "--runs", "1", "--traces", "300"));
    }

    @Test
    void aRunCountsAsExactOnlyIfItFindsTheModel() {
        assertStarts("| random 3 | 1 of 1 |", lastRow("learn", "--generate", "3", "--runs", "1"));
        assertStarts("| random 3 | 0 of 1 |", lastRow("learn", "--generate", "3", "--runs", "1", "--max-tests", "0"));
    }

    @Test
    void aMutantIsWrongUntilItIsTested() {
        assertStarts(
                "| random 3 | 0 of 2 | 0 of 2 |",
                lastRow("mend", "--generate", "3", "--runs", "2", "--max-tests", "0"));
    }

    @Test
    void aCheckMeetsAMutantOfEachKind() {
        assertStarts("| all | 7 of 7 |", lastRow("check", "--generate", "3", "--runs", "7"));
    }

    @Test
    void aRepairCountsAsExactOnlyIfItFindsTheLanguage(@TempDir Path folder) throws IOException {
        String tasks = Files.writeString(folder.resolve("a.tsv"), "faulty\tright\n[0-8]+\t[0-9]+\n")
                .toString();
        assertStarts("| a.tsv | 1 of 1 |", lastRow("repair", tasks));
        assertStarts("| a.tsv | 1 of 1 |", lastRow("repair", tasks, "--person"));
        assertStarts("| a.tsv | 0 of 1 |", lastRow("repair", tasks, "--max-queries", "0"));
    }

    @Test
    void aMachineCountsAsSolvedOnlyWithEnoughTraces() {
        assertStarts("| 20 events, 100.0% | 1 of 1 |", lastRow("infer", "--alphabet=20", "--sparsity=100", "--runs=1"));
        assertStarts("| 20 events, 4 walks | 0 of 1 |", lastRow("infer", "--alphabet=20", "--log=4", "--runs=1"));
    }

    @Test
    void aGainHasItsExactPAndCountsATieAsAHalf() {
        Gain clear = Gain.of(new double[] {1, 2, 3}, new double[] {4, 5, 6});
        assertEquals(0.1, clear.p(), 1e-9);
        assertEquals(1, clear.a12());
        assertEquals(0.125, Gain.of(new double[] {2, 3}, new double[] {1, 2}).a12());
        assertEquals(new Gain(1, 0.5), Gain.of(new double[] {7, 7}, new double[] {7, 7}));
    }

    @Test
    void testsAreGeneratedWithStructuredInputsOffAndOn() {
        assertEquals(
                "| " + Sign.class.getName() + " | 100.0 | 100.0 | 1.0 | 0.50 |",
                lastRow(
                        "tests",
                        Sign.class.getName(),
                        "--classpath=target/test-classes",
                        "--runs=1",
                        "--max-evaluations=200"));
    }

    @Test
    void aSearchRunsWithAndWithoutIsolation() {
        String row = lastRow(
                "tests",
                Sign.class.getName(),
                "--classpath=target/test-classes",
                "--runs=1",
                "--max-evaluations=2000",
                "--isolation");
        assertTrue(row.matches("\\| \\S+ \\| [1-9][\\d,.]* \\|.*"), row);
    }

    static final class Sign {
        static int of(boolean negative) {
            return negative ? -1 : 1;
        }

        private Sign() {}
    }

    @Test
    void aClauseIsRefutedByAnExtremeValueAndFoundByItsPattern(@TempDir Path folder) throws IOException {
        Path subjects = Files.writeString(
                folder.resolve("subjects.tsv"), "class\tmethod\n" + Lapsing.class.getName() + "\tsame");
        Path expected = Files.writeString(folder.resolve("expected.tsv"), """
                method\tclause\tshown
                BenchmarksTest$Lapsing#same\tthe argument\tensures .result == \\w+;
                BenchmarksTest$Lapsing#same\tno more\tensures AND no such text
                """);
        List<String> lines = lines(
                "contracts",
                "--subjects=" + subjects,
                "--expected=" + expected,
                "--classpath=target/test-classes",
                "--calls=2000");
        assertTrue(lines.get(2).matches(".*same \\|.*\\| 1 of \\d .*\\| 1 of 2 .*"), lines.toString());
    }

    /** It keeps its contract only in a JVM other than that of the tests, so fresh calls have a clause to refute. */
    public static final class Lapsing {
        private static final boolean REFUTING =
                ClassLoader.getSystemResource("org/junit/jupiter/api/Test.class") != null;

        public static int same(int value) {
            return REFUTING && value == Integer.MIN_VALUE ? 0 : value;
        }

        private Lapsing() {}
    }

    @Test
    void aNetworkIsHeldAgainstUnseenObjects() {
        String row = lastRow("network", "--only=^LinkedList", "--objects=20");
        assertTrue(row.matches("\\| all \\| \\d+ of 20 .* of 80 .*"), row);
    }

    @Test
    void aPlantedBugIsFound() {
        assertStarts("| all | 1 of 1 ", lastRow("bugs", "--only=DoublyLinkedList: insert"));
    }

    @Test
    void aRowShowsTheMedianAndTheLargest() {
        StringWriter out = new StringWriter();
        List<Trial> trials = List.of(
                new Trial().goal("exact", true).figure("tests", 1200),
                new Trial().goal("exact", false).figure("tests", 10),
                new Trial().goal("exact", true).figure("tests", 30));
        new Table(new PrintWriter(out)).row("lamp", trials);
        assertEquals(
                List.of("|  | exact | tests |", "| --- | --- | --- |", "| lamp | 2 of 3 | 30 (1,200) |"),
                out.toString().lines().toList());
    }
}
