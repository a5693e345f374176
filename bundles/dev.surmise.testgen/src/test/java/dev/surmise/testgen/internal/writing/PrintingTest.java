package dev.surmise.testgen.internal.writing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.runtime.Helpers;
import dev.surmise.testgen.internal.runtime.Influences;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.values.Access;
import dev.surmise.testgen.internal.writing.source.Compilation;
import dev.surmise.testgen.internal.writing.source.Place;
import dev.surmise.testgen.internal.writing.source.TestMethod;
import java.io.IOException;
import java.lang.constant.Constable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintingTest {
    @TempDir
    private Path folder;

    /** Prints calls as they are, which minimising would not leave them. */
    private String printed(Library library, Subject subject, List<Value> values)
            throws IOException, ReflectiveOperationException {
        Operation hash = Operation.of(subject.type().getMethod("hash", Object.class), Map.of());
        List<TestMethod> tests = new ArrayList<>();
        for (Value value : values) {
            TestCase test = Steps.flatten(new TestCase(List.of(new Value.Call(hash, List.of(value)))));
            Map<Integer, Expectation> expected = new Run(subject.goals(), test, Run.COLD_STEPS).seen();
            tests.add(new TestMethod(
                    new Draft(
                            test,
                            test.length(),
                            false,
                            Map.of(test.length() - 1, Objects.requireNonNull(expected.get(test.length() - 1))),
                            Optional.empty()),
                    Optional.empty()));
        }
        Influences.stop();
        Compilation.Checked checked =
                new Compilation(new Place(subject, new Access(subject.type()))).check("Test", tests);
        assertEquals(List.of(), checked.errors());
        return library.passing(new Suite(List.of(checked.file().orElseThrow()), new Coverage(List.of()), List.of()));
    }

    @Test
    void printsAnyConstantAndEachHelperAsWhatItIs() throws IOException, ReflectiveOperationException {
        Library library = new Library(
                folder,
                "public class Code { public static int hash(Object it) { return it instanceof java.io.Reader || it instanceof byte[] ? 0 : (it + it.getClass().getName()).hashCode(); } }");
        Random random = new Random(1);
        String awkward = "\"'\\u000a\n\r\0\1\3*/ é\uD83D";
        Stream<Constable> texts = Stream.generate(() -> random.ints(random.nextInt(120), 0, awkward.length())
                .mapToObj(i -> awkward.substring(i, i + 1))
                .collect(Collectors.joining()));
        Stream<Constable> others = Stream.of(
                "x" + "ab".repeat(500) + "\n",
                '\'',
                '\n',
                '\\',
                -0.0,
                Double.NaN,
                -Double.MAX_VALUE,
                1e-320,
                0.1f,
                Long.MIN_VALUE,
                Integer.MAX_VALUE,
                (byte) -3,
                (short) 7);
        List<Value> values = new ArrayList<>(Stream.concat(texts.limit(30), others)
                .map(it -> new Value.Literal(JavaType.of(it.getClass()), it))
                .toList());
        for (Method helper : Helpers.class.getMethods()) {
            if (Modifier.isStatic(helper.getModifiers())) {
                values.add(new Value.Call(
                        Operation.of(helper, Map.of()), List.of(new Value.Literal(JavaType.STRING, "text"))));
            }
        }
        String source = printed(library, library.subject(), values);
        assertTrue(source.matches("[\n -~]*"), source);
        assertTrue(
                source.contains("Collections.nCopies(500, \"ab\")")
                        && source.contains("Integer.MAX_VALUE")
                        && source.contains("Double.NaN"),
                source);
    }
}
