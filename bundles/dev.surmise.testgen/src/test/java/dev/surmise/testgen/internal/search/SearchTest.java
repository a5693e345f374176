package dev.surmise.testgen.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.testgen.TestTask;
import dev.surmise.testgen.internal.coverage.Goal;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Probes;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.traces.machines.StateMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final int EVALUATIONS = 60_000;

    @TempDir
    private Path folder;

    private final List<Throwable> crashes = new ArrayList<>();

    private Subject compile(String body) throws IOException, ClassNotFoundException {
        Path source = Files.writeString(
                folder.resolve("Code.java"), "package p; import java.util.*; import java.util.function.*; " + body);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-g", "-proc:none", "-d", folder.toString(), source.toString()));
        return Subject.load("p.Code", List.of(folder), classFile -> classFile);
    }

    private Search search(Subject subject, int evaluations, List<StateMachine> models) {
        Search search = new Search(subject, TestTask.of("p.Code"), List.of(), models, new Search.Observer() {
            @Override
            public void archived(TestCase test) {}

            @Override
            public void crashed(TestCase test, Throwable cause) {
                crashes.add(cause);
            }
        });
        while (search.evaluations() < evaluations && search.coveredBranches() < search.branches()) {
            search.step();
        }
        return search;
    }

    /** The archive must reach it all again in a fresh loader, after a trip through text. */
    private void assertCovered(int branches, String body) throws IOException, ClassNotFoundException {
        Subject subject = compile(body);
        Search search = search(subject, EVALUATIONS, List.of());
        assertEquals(branches, search.branches());
        Subject fresh = subject.reload();
        BitSet reached = new BitSet();
        for (TestCase test : search.archive()) {
            assertFalse(new Executor(fresh.goals())
                    .run(Codec.decode(Codec.encode(test), fresh.loader()))
                    .crashed());
            IntStream.range(0, fresh.goals().size())
                    .filter(goal -> Probes.distance(goal) == 0)
                    .forEach(reached::set);
        }
        assertEquals(
                branches,
                reached.stream()
                        .filter(goal -> fresh.goals().get(goal).kind() == Goal.Kind.BRANCH)
                        .count());
    }

    @Test
    void followsDistancesAndComparedValues() throws IOException, ClassNotFoundException {
        assertCovered(10, """
                public class Code {
                  public static int f(int a, long b, double c, String d) {
                    if (a * 3 + 7 == 90_007) if (b == a + 123_456_789_012L) if (c > 1e6 && c < 1e6 + 2) if (d.trim().equalsIgnoreCase("ab" + a)) return 1;
                    return 0;
                  }
                }""");
    }

    @Test
    void usesBuildersEnumsRecordsGenericsAndStubs() throws IOException, ClassNotFoundException {
        assertCovered(12, """
                public class Code<T extends Comparable<T>> {
                  private final int size;
                  private Code(int size) { this.size = size; }
                  public static final class Builder<T extends Comparable<T>> {
                    private int size;
                    public Builder<T> size(int n) { size = n; return this; }
                    public Code<T> build() { return new Code<>(size); }
                  }
                  int f(Map<T, List<Point>> map, Predicate<? super T> test, Mode mode, Source source) {
                    if (size == 3 && mode == Mode.B && source.next() == 77)
                      for (var entry : map.entrySet()) if (test.test(entry.getKey()) && entry.getValue().get(0).x() == 5) return 1;
                    return 0;
                  }
                }
                record Point(int x, int y) {}
                enum Mode { A, B }
                interface Source { int read(); void close(); default int next() { return read(); } }""");
    }

    @Test
    void callsAnIteratorThatOnlyTheClassCanName() throws IOException, ClassNotFoundException {
        assertCovered(4, """
                public class Code {
                  private int added;
                  public void add() { added++; }
                  public Iterator<String> iterator() {
                    return new Iterator<>() {
                      int taken;
                      public boolean hasNext() { return true; }
                      public String next() { return ++taken == 3 && added == 4 ? "x" : "y"; }
                    };
                  }
                }""");
    }

    @Test
    void theSameSeedGivesTheSameTests() throws IOException, ClassNotFoundException {
        Subject subject = compile(
                "public class Code { public static int f(String s, int[] a) { return s.length() > a[1] && s.hashCode() == 123456789 ? 1 : 0; } }");
        assertEquals(
                search(subject, 3000, List.of()).archive().stream()
                        .map(Codec::encode)
                        .toList(),
                search(subject.reload(), 3000, List.of()).archive().stream()
                        .map(Codec::encode)
                        .toList());
    }

    @Test
    void aModelSuppliesAnOrderOfCallsThatNothingElseGuidesTo() throws IOException, ClassNotFoundException {
        Subject subject = compile("""
                public class Code {
                  private final StringBuilder calls = new StringBuilder();
                  public void a() { calls.append('a'); }
                  public void b() { calls.append('b'); }
                  public void c() { calls.append('c'); }
                  public int done() { return Set.of(calls.toString().hashCode()).contains("cabbacbca".hashCode()) ? 1 : 0; }
                }""");
        List<String> events = List.of("c a b b a c b c a done".split(" "));
        StateMachine model = new StateMachine(
                "0",
                IntStream.rangeClosed(0, events.size())
                        .mapToObj(i -> new StateMachine.State("" + i, true))
                        .toList(),
                IntStream.range(0, events.size())
                        .mapToObj(i -> new StateMachine.Edge("" + i, events.get(i), "" + (i + 1), OptionalLong.empty()))
                        .toList());
        assertEquals(1, search(subject, 1500, List.of()).coveredBranches());
        assertEquals(2, search(subject, 1500, List.of(model)).coveredBranches());
    }

    @Test
    void aLoopEndsEvenIfTheCodeCatchesEverything() throws IOException, ClassNotFoundException {
        search(
                compile(
                        "public class Code { public static int f(int n) { try { while (n == 3) {} } catch (Throwable t) {} return 0; } }"),
                500,
                List.of());
        assertTrue(
                crashes.stream().anyMatch(cause -> cause instanceof Abort abort && abort.kind() == Abort.Kind.STEPS));
    }

    @Test
    void callsTheLambdasThatAMethodReturns() throws IOException, ClassNotFoundException {
        assertCovered(
                2,
                "public class Code { public static IntUnaryOperator above(int least) { return n -> n > least ? n : least; } }");
    }

    @Test
    void saysWhyNothingCanBeCalled() throws IOException, ClassNotFoundException {
        assertEquals(
                Optional.of("No constructor, factory or subclass on the class path gives an instance of p.Code."),
                search(
                                compile(
                                        "public abstract class Code { private Code() {} public int f(int n) { return n > 0 ? 1 : 0; } }"),
                                1,
                                List.of())
                        .obstacle());
    }
}
