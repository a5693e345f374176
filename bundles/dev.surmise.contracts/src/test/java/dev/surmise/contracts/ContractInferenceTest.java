package dev.surmise.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractInferenceTest {
    private static final String RING = """
            public class Ring {
                private final String[] slots;
                private int head;
                private int count;

                public Ring(int capacity) {
                    slots = new String[Math.min(Math.max(capacity, 1), 40)];
                }

                public boolean offer(String text) {
                    if (text == null || count == slots.length) return false;
                    slots[(head + count++) % slots.length] = text;
                    return true;
                }

                public String poll() {
                    if (count == 0) throw new IllegalStateException();
                    String text = slots[head];
                    slots[head] = null;
                    head = (head + 1) % slots.length;
                    count--;
                    return text;
                }

                public void reset() {
                    java.util.Arrays.fill(slots, null);
                    count = 0;
                }

                public void skip() {
                    if (count > 1) count--;
                }
            }
            """;
    private final Path folder;
    private final Subjects subjects;

    ContractInferenceTest(@TempDir Path folder) {
        this.folder = folder;
        subjects = new Subjects(folder);
    }

    @Test
    void aNetworkFindsTheBugThatTheInvariantsFindAndIsUsedAgain() throws Exception {
        var task = new ContractTask(
                "Ring", List.of("poll", "skip"), List.of("offer", "poll"), 1, Optional.empty(), true, Optional.empty());
        Contracts contracts = subjects.with("Ring", RING).infer(task);

        Subjects.assertStates(
                contracts,
                "invariant 0 <= head && head < slots.length;",
                "ensures count == \\old(count) - 1;",
                "signals (IllegalStateException) iff \\old(count) == 0;");
        assertEquals(
                List.of("void skip()"),
                contracts.breaches().stream().map(Breach::method).toList());
        assertEquals(4, contracts.breaches().get(0).statements().size());

        String saved = contracts.networks().get(0).text();
        Classifier classifier = Classifier.parse(saved);
        try (URLClassLoader loader = subjects.loader()) {
            Class<?> ring = loader.loadClass("Ring");
            Object object = ring.getConstructor(int.class).newInstance(40);
            for (int i = 0; i < 3; i++) {
                ring.getMethod("offer", String.class).invoke(object, "w" + i);
            }
            assertEquals(Classifier.Verdict.VALID, classifier.judge(object));
            ring.getMethod("skip").invoke(object);
            assertEquals(Classifier.Verdict.INVALID, classifier.judge(object));
            for (int i = 0; i < 30; i++) {
                ring.getMethod("offer", String.class).invoke(object, "w" + i);
            }
            assertEquals(Classifier.Verdict.UNKNOWN, classifier.judge(object));
        }
        assertEquals(Classifier.Verdict.UNKNOWN, classifier.judge("no ring"));

        subjects.with("Ring", RING.replace("head", "first"));
        var again =
                new ContractTask("Ring", List.of(), List.of("offer"), 1, Optional.empty(), false, Optional.of(saved));
        assertTrue(assertThrows(BadInputException.class, () -> subjects.infer(again))
                .toString()
                .contains("Train it again"));
    }

    @Test
    void anObjectThatHasGrownMeetsAnEqualOne() throws Exception {
        subjects.with("Marks", """
                public class Marks extends java.util.AbstractList<Integer> {
                    private final int[] marks = new int[4];
                    private int count;
                    @Override public int size() { return count; }
                    @Override public Integer get(int index) { return marks[java.util.Objects.checkIndex(index, count)]; }
                    @Override public boolean add(Integer mark) { marks[count] = mark; return ++count > 0; }
                }
                """);
        Subjects.assertStates(
                subjects.infer(ContractTask.of("Marks", "equals")),
                "ensures \\elements != o ==> !\\result;",
                "ensures !isEmpty() && \\elements == o ==> \\result;");
    }

    @Test
    void theSameSeedGivesTheSameContractsWhateverTheClockSays() throws Exception {
        subjects.with("Meter", """
                public record Meter(int low, int high) {
                    public Meter {
                        if (low > high) throw new IllegalArgumentException();
                    }

                    public long stamp() {
                        return System.nanoTime() % 7 + low;
                    }
                }
                """);
        ContractTask task = ContractTask.of("Meter", "equals");
        Contracts contracts = subjects.infer(task);

        Subjects.assertStates(
                contracts, "invariant low <= high;", "ensures \\result <==> low == o.low && high == o.high;");
        assertEquals(ContractFiles.of(contracts), ContractFiles.of(subjects.infer(task)));
    }

    @Test
    void harmfulCodeIsReportedAndStaysOutOfTheTests() throws Exception {
        Path victim = Files.writeString(folder.resolve("victim"), "");
        subjects.with("Rash", """
                public class Rash {
                    public static int quit(int x) {
                        if (x == 7) System.exit(3);
                        return x;
                    }

                    public static boolean delete() {
                        return new java.io.File("%s").delete();
                    }
                }
                """.formatted(victim.toString().replace('\\', '/')));
        Contracts contracts = subjects.infer(ContractTask.of("Rash", "quit", "delete"));

        assertTrue(Files.exists(victim));
        assertEquals(2, contracts.findings().size());
        Subjects.assertStates(contracts, "ensures \\result == x;");
        String test = contracts.harness().tests().get(0).text();
        assertTrue(test.contains("quit(") && !test.contains("quit(7)") && !test.contains("delete("), test);
    }

    @Test
    void whatChangesIsAssignable() throws Exception {
        subjects.with("Cell", """
                public class Cell {
                    private final java.util.concurrent.atomic.AtomicReference<String> text = new java.util.concurrent.atomic.AtomicReference<>("");
                    private final long made = System.nanoTime();
                    private final int[] unused = new int[200];

                    public void notify(String next) {
                        text.set(next);
                    }

                    public void drainTo(java.util.ArrayList<String> sink) {
                        if (text.get() != null && sink != null) sink.add(text.getAndSet(null));
                    }

                    public boolean isStale() {
                        return System.nanoTime() - made > 3_600_000_000_000L;
                    }
                }
                """);
        Contracts contracts = subjects.infer(ContractTask.of("Cell", "notify", "drainTo", "isStale"));

        Subjects.assertStates(contracts, "assignable text;", "assignable text, sink[*];");
        assertFalse(contracts.clauses().stream().anyMatch(it -> it.jml().equals("ensures !\\result;")));
        subjects.compile(ContractFiles.of(contracts));
    }

    @Test
    void aMapOfCountsAddsUpAndALimitIsFound() throws Exception {
        subjects.with("Tally", """
                import java.util.*;

                public class Tally {
                    private final Map<String, Integer> counts = new HashMap<>();
                    private long total;

                    public void add(String word) {
                        counts.merge(word, 1, Integer::sum);
                        total++;
                    }

                    public static List<String> top(List<String> words) {
                        return words.stream().limit(100).toList();
                    }
                }
                """);
        Contracts contracts = subjects.infer(ContractTask.of("Tally", "top"));

        Subjects.assertStates(contracts, "invariant total == \\sum(counts.values);");
        assertTrue(contracts.clauses().stream()
                .map(Clause::jml)
                .anyMatch(it -> it.endsWith("100 ==> \\result == words;")));
    }

    @Test
    void aFailedCheckNamesItsMethodAndTextsStayText() throws Throwable {
        String label = """
                public abstract class Label {
                    public abstract String mark();

                    public int count(String text, int... more) {
                        if ("\\"q\\" \\\\u000a */ <b>\\n".equals(text)) throw new IllegalStateException(text);
                        return more.length;
                    }
                }
                """;
        Contracts contracts = subjects.with("Label", label).infer(ContractTask.of("Label"));

        assertEquals(
                List.of("int count(String text, int... more)"),
                contracts.methods().stream().map(MethodContract::signature).toList());
        assertTrue(contracts.harness().tests().get(0).text().contains("\"\\\"q\\\" \\\\u000a */ <b>\\n\""));
        subjects.compile(ContractFiles.of(contracts));
        subjects.run("LabelContractTest");
        subjects.with("Label", label.replace("more.length", "more.length + 1"));
        String message = assertThrows(AssertionError.class, () -> subjects.run("LabelContractTest"))
                .getMessage();
        assertTrue(
                String.valueOf(message).startsWith("Label.count(String,int...) breaks its contract.\nBroken: ensures"),
                message);
    }

    @Test
    void aCancelKeepsWhatIsFinished() throws Exception {
        AtomicBoolean cancelled = new AtomicBoolean();
        Contracts contracts = ContractInference.infer(
                ContractTask.of("Ring"),
                subjects.with("Ring", RING).launch(cancelled::get),
                progress -> cancelled.set(progress.done() > 2));

        assertFalse(contracts.complete());
        Subjects.assertStates(contracts, "invariant 0 <= head && head < slots.length;");
    }
}
