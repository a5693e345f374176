package dev.surmise.testgen.internal.writing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuitesTest {
    private static final String ACCOUNT = """
            public class Code {
              private int balance;
              public void deposit(int amount) {
                if (amount < 0) throw new IllegalArgumentException("The amount is negative: " + amount);
                balance += amount;
              }
              public int getBalance() { return balance; }
              public static void twice(double[] values) { for (int i = 0; i < values.length; i++) values[i] = values[i] * 2; }
            }""";

    @TempDir
    private Path folder;

    private String written(String body) throws IOException, ReflectiveOperationException {
        Library library = new Library(folder, body);
        Suite suite = Library.searchAndWrite(library.subject());
        assertEquals(
                List.of(),
                suite.notes().stream().filter(note -> note.contains("compile")).toList());
        return library.passing(suite);
    }

    private static void assertHas(String source, String... regexes) {
        Stream.of(regexes)
                .forEach(regex -> assertTrue(
                        Pattern.compile(regex).matcher(source).find(), () -> regex + " is not in\n" + source));
    }

    private static void assertLacks(String source, String regex) {
        assertFalse(Pattern.compile(regex).matcher(source).find(), () -> regex + " is in\n" + source);
    }

    private static TestCase call(Subject subject, String method, int... arguments) throws NoSuchMethodException {
        Operation operation = Operation.of(subject.type().getMethod(method, int.class), Map.of());
        return new TestCase(IntStream.of(arguments)
                .mapToObj(it ->
                        new Value.Call(operation, List.<Value>of(new Value.Literal(JavaType.of(int.class), it))))
                .toList());
    }

    @Test
    void noticesChangesToStateArgumentsAndBoundaries() throws IOException, ReflectiveOperationException {
        Library library = new Library(folder, ACCOUNT);
        Suite suite = Library.searchAndWrite(library.subject());
        assertHas(
                library.passing(suite),
                "void depositWithNegativeReportsAmountIsNegative\\(\\)",
                "assertEquals\\(\"The amount is negative: -\\d+\", thrown.getMessage");
        for (List<String> fault : List.of(
                List.of("+= amount", "-= amount"), List.of("amount < 0", "amount <= 0"), List.of("* 2", "/ 2"))) {
            library.change(ACCOUNT.replace(fault.get(0), fault.get(1)));
            assertFalse(library.failures(suite).isEmpty(), fault::toString);
        }
        assertEquals(suite, Library.searchAndWrite(new Library(folder, ACCOUNT).subject()));
    }

    @Test
    void dropsWhatAddsNothingAndCountsWhatIsLeft() throws IOException, ReflectiveOperationException {
        Library library = new Library(
                folder,
                "public class Code { public static String sign(int n) {\n if (n > 0)\n return \"plus\";\n return \"minus\"; } }");
        Subject subject = library.subject();
        Suite suite = Library.write(
                subject, List.of(call(subject, "sign", 987_654, 123_456), call(subject, "sign", 55_555)), List.of());
        assertHas(library.passing(suite), "\\{\n +assertEquals\\(\"plus\", Code.sign\\(2\\)\\);\n +}");
        assertEquals(1, suite.files().get(0).tests());
        assertEquals(
                List.of(
                        new Coverage.Line("p.Code", "sign", 2, 1, 1, 2),
                        new Coverage.Line("p.Code", "sign", 3, 1, 0, 0),
                        new Coverage.Line("p.Code", "sign", 4, 0, 0, 0)),
                suite.coverage().lines().stream()
                        .filter(line -> line.method().equals("sign"))
                        .toList());
    }

    @Test
    void assertsNothingThatDependsOnTimeChanceIdentityOrderOrPlace() throws IOException, ReflectiveOperationException {
        String source = written("""
                public class Code {
                  private static final Random RANDOM = new Random();
                  private static final long DAY = System.currentTimeMillis() / 86_400_000;
                  private static int calls;
                  private record Pair(java.time.DayOfWeek day) {}
                  public static int year() { return java.time.LocalDate.now().getYear(); }
                  public static int month() { return new GregorianCalendar().get(Calendar.YEAR); }
                  public static long day() { return DAY; }
                  public static long elapsed() { long start = System.currentTimeMillis(); return (System.currentTimeMillis() - start) / 1000; }
                  public static boolean lucky() { return RANDOM.nextInt(1_000_000) == 7; }
                  public static int identity() { return Objects.hash(java.time.DayOfWeek.MONDAY); }
                  public static int recorded() { return new Pair(java.time.DayOfWeek.MONDAY).hashCode(); }
                  public static String first() { return Set.of("a", "b", "c").iterator().next(); }
                  public static String listed() { return new HashSet<>(List.of("a", "b")).toString(); }
                  public static String upper() { return "i".toUpperCase(); }
                  public static int offset() { return TimeZone.getDefault().getRawOffset(); }
                  public static int count() { return ++calls; }
                  public static int seeded() { return Calendar.getInstance(TimeZone.getTimeZone("UTC"), Locale.US).getFirstDayOfWeek(); }
                }""");
        assertLacks(
                source,
                "assert(Equals|True|False)\\(.*Code\\.(year|month|day|elapsed|lucky|identity|recorded|first|listed|upper|offset|count)\\(");
        assertHas(source, "assertEquals\\(1, Code.seeded\\(\\)\\)", "Code.year\\(\\)", "Code.lucky\\(\\)");
    }

    @Test
    void leavesOutTestsThatNeedOthersOrAssertionsOrFiles() throws IOException, ReflectiveOperationException {
        String source = written("""
                public class Code {
                  private static boolean open;
                  public static void open() { open = true; }
                  public static void start() { open = true; }
                  public static int read() { if (!open) throw new IllegalStateException(); return 1; }
                  public static int checked() { assert false; return 1; }
                  public static boolean found() { return new java.io.File("pom.xml").exists(); }
                }""");
        assertLacks(source, "Code\\.(checked|found)|assertThrows");
        assertHas(source, "Code.open\\(\\)");
    }

    @Test
    void callsTheOverloadThatRanAndCompilesWithoutWarnings() throws IOException, ReflectiveOperationException {
        String source = written("""
                class Test {}
                class Override {}
                interface Pair<T> { T left(); void take(List<? extends T> all); }
                public class Code<T extends Comparable<T>> {
                  public Code(Supplier<T> first) { first.get(); }
                  public static int of(int value) { return 1; }
                  public static int of(long value) { return 2; }
                  public static int of(Integer value) { return value == null ? 3 : 4; }
                  public static int of(Object value) { return value == null ? 5 : value instanceof Integer ? 6 : 7; }
                  public static int of(String value) { return value == null ? 8 : 9; }
                  public static int of(String... values) { return values == null ? 10 : 11 + values.length; }
                  public static int of(byte value) { return value < 0 ? -1 : -2; }
                  public static int by(Supplier<String> value) { return value.get() == null ? 1 : 2; }
                  public static int by(java.util.concurrent.Callable<String> value) throws Exception { return value.call() == null ? 3 : 4; }
                  public static <E> E last(E[] values) { return values[values.length - 1]; }
                  public static int sizes(List<String>[] lists) { return lists[0].size(); }
                  public static int dates(java.util.Date one, java.sql.Date other, Test test) { return one == null ? 1 : other == null ? 2 : 3; }
                  public static float[] floats(float value) { return new float[] {value / 3, Float.NaN}; }
                  public static Object boxed(short value) { return value; }
                  @Deprecated public static int old(Map<String, List<Integer>> map) { return map.size() > 1 ? 1 : 0; }
                  public T left(Pair<T> pair) { return pair.left(); }
                  public int read(java.io.Reader reader) throws java.io.IOException { return reader.read(new char[2]) == 1 && reader.read() > 0 ? 1 : 0; }
                }""");
        assertHas(
                source,
                "Code.of\\(\\(Integer\\) null\\)",
                "Code.of\\(\\(Object\\) ",
                "Code.of\\(\\(String\\[]\\) null\\)",
                "@SuppressWarnings\\(\"deprecation\"\\)",
                "new Pair<String>\\(\\) \\{",
                "throws IOException");
        assertEquals(
                List.of(), source.lines().filter(line -> line.length() > 120).toList());
    }

    @Test
    void passesVarargsOneByOneWhereNoOverloadWouldTakeThem() throws IOException, ReflectiveOperationException {
        String source = written("""
                public class Code {
                  public static int sum(String name, int... all) { return all.length == 2 ? 1 : all.length == 0 ? 2 : 3; }
                  public static int join(Code... all) { return all.length == 2 && all[0] != null ? 1 : all.length == 1 && all[0] == null ? 2 : 3; }
                  public static int of(int one) { return 1; }
                  public static int of(int... all) { return all.length == 1 ? 2 : 3; }
                }""");
        assertHas(
                source,
                "assertEquals\\(1, Code.sum\\([^,]+, -?\\d+, -?\\d+\\)",
                "assertEquals\\(2, Code.sum\\([^,]+\\)\\)",
                "assertEquals\\(1, Code.join\\(code, \\w+\\)",
                "assertEquals\\(2, Code.join\\(new Code\\[] \\{null}\\)",
                "assertEquals\\(2, Code.of\\(new int\\[] \\{");
    }

    @Test
    void leavesAloneWhatTheCompilerAddsToAnEnum() throws IOException, ReflectiveOperationException {
        Library library =
                new Library(folder, "public enum Code { A, B;\n public boolean isFirst() { return this == A; } }");
        Suite suite = Library.searchAndWrite(library.subject());
        assertLacks(library.passing(suite), "values|valueOf");
        assertEquals(
                List.of("<init>", "isFirst"),
                suite.coverage().lines().stream()
                        .map(Coverage.Line::method)
                        .sorted()
                        .toList());
    }

    @Test
    void completesAnAbstractClassThatHasNoSubclass() throws IOException, ReflectiveOperationException {
        Library library = new Library(folder, """
                public abstract class Code<T> implements Supplier<T> {
                  protected final List<String> list = new ArrayList<>();
                  private final long total;
                  protected Code(long start, String unit) { total = start + size(); }
                  protected abstract int size();
                  abstract List<String> words();
                  public abstract void take(T item, double share);
                  public abstract Code<T> copy();
                  public int kind() { take(get(), 1); return size() == 42 ? 1 : total > 9 ? 2 : 3; }
                  public int count() { return words().size() == 2 ? 1 : 0; }
                  public String name() { return getClass().getSimpleName(); }
                  public Class<?> type() { return getClass(); }
                }""");
        Suite suite = Library.searchAndWrite(library.subject());
        assertHas(library.passing(suite), "new Code<String>\\(.*\\) \\{", "return 42;");
        assertEquals(List.of(), suite.notes());
        assertEquals(6, suite.coverage().coveredBranches());
    }

    @Test
    void assertsWhatDoesNotDependOnAZoneThatTheClassHasCached() throws IOException, ReflectiveOperationException {
        String source = written("""
                public class Code {
                  private static final int OFFSET = TimeZone.getDefault().getRawOffset();
                  private final int time;
                  public Code(int time) { this.time = time; }
                  public int getTime() { return time; }
                  public String toString() { return "at " + (time + OFFSET); }
                }""");
        assertHas(source, "void newCode\\w*SetsTime");
        assertLacks(source, "\"at ");
    }

    @Test
    void callsAProtectedMethodThatASubclassElsewhereOverrides() throws IOException, ReflectiveOperationException {
        Library library = new Library(folder, """
                public abstract class Code {
                  protected int sign(int n) { return n > 0 ? 1 : 0; }

                }""");
        library.add(
                "Other",
                "package q; public class Other extends p.Code { protected int sign(int n) { return super.sign(n); } }");
        Suite suite = Library.searchAndWrite(library.subject());
        assertHas(library.passing(suite), "\\(\\(Code\\) other\\).sign\\(");
        assertEquals(2, suite.coverage().coveredBranches());
    }

    @Test
    void keepsTheCodesOwnTextsAsText() throws IOException, ReflectiveOperationException {
        String text = "\"\\\"q\\\" \\\\u000a \\\\ */ <b>&amp;\\n\"";
        String source = written("""
                public class Code {
                  public static String gr\\u00f6\\u00dfe$() { return %1$s; }
                  public static void check(String s) { if (s.equals(%1$s)) throw new IllegalStateException(s); }
                }""".formatted(text));
        assertTrue(source.contains("assertEquals(" + text + ", thrown.getMessage());"), source);
        assertTrue(source.contains("assertEquals(" + text + ", Code.gr"), source);
    }

    @Test
    void keepsReproducersApartAndDisabled() throws IOException, ReflectiveOperationException {
        Library library = new Library(
                folder, "public class Code { public static void quit(int status) { System.exit(status); } }");
        Subject subject = library.subject();
        Finding finding = new Finding(Finding.Kind.EXIT, "It calls \"exit\" \\u000a */\n.", "quit", "quit(int)");
        Suite suite = Library.write(subject, List.of(), List.of(new Reproducer(call(subject, "quit", 3), finding)));
        assertEquals(
                List.of("p/CodeCrashTest.java"),
                suite.files().stream().map(SourceFile::path).toList());
        assertHas(
                library.passing(suite),
                "@Disabled\\(\"It calls .*\n +void quitExitsTheJvm\\(\\) \\{\n +Code.quit\\(3\\);");
    }

    @Test
    void staysOutOfASignedPackage() throws IOException, ReflectiveOperationException {
        Library library = new Library(
                folder,
                "public class Code { public static int open() { return 1; } static int hidden() { return 2; } }");
        Path jar = folder.resolve("code.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/MAKER.SF"));
            out.putNextEntry(new JarEntry("p/Code.class"));
            Files.copy(library.classes().resolve("p/Code.class"), out);
        }
        String source =
                library.passing(Library.searchAndWrite(Subject.load("p.Code", List.of(jar), classFile -> classFile)));
        assertHas(source, "package p.generated;", "Code.open\\(\\)");
        assertLacks(source, "hidden");
    }
}
