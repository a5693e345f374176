package dev.surmise.testgen.internal.writing.source;

import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.internal.model.JavaType;
import java.util.List;
import java.util.stream.Collectors;

/** Stands in for Jupiter, which the class path may lack, with the signatures of what tests use. */
final class Jupiter {
    private static final String PACKAGE = "package org.junit.jupiter.api; ";
    private static final List<Class<?>> PRIMITIVES =
            List.of(byte.class, short.class, char.class, int.class, long.class, float.class, double.class);
    private static final String ASSERTIONS = """
            public interface Executable { void execute() throws Throwable; }
            public interface ThrowingSupplier<T> { T get() throws Throwable; }
            public static native <T extends Throwable> T assertThrows(Class<T> type, Executable code);
            public static native void assertDoesNotThrow(Executable code);
            public static native <T> T assertDoesNotThrow(ThrowingSupplier<T> code);
            public static void assertTrue(boolean actual) {}
            public static void assertTrue(java.util.function.BooleanSupplier actual) {}
            public static void assertFalse(boolean actual) {}
            public static void assertFalse(java.util.function.BooleanSupplier actual) {}
            public static void assertNull(Object actual) {}
            public static void assertNotNull(Object actual) {}
            public static void assertSame(Object expected, Object actual) {}
            public static void assertEquals(Object expected, Object actual) {}
            public static void assertEquals(float expected, float actual, float delta) {}
            public static void assertEquals(double expected, double actual, double delta) {}
            public static void assertArrayEquals(Object[] expected, Object[] actual) {}
            public static void assertArrayEquals(boolean[] expected, boolean[] actual) {}
            public static void assertArrayEquals(float[] expected, float[] actual, float delta) {}
            public static void assertArrayEquals(double[] expected, double[] actual, double delta) {}
            """;
    private static final String FOR_EACH_PRIMITIVE = """
            public static void assertEquals(PLAIN expected, PLAIN actual) {}
            public static void assertEquals(PLAIN expected, BOX actual) {}
            public static void assertEquals(BOX expected, PLAIN actual) {}
            public static void assertEquals(BOX expected, BOX actual) {}
            public static void assertArrayEquals(PLAIN[] expected, PLAIN[] actual) {}
            """;

    private Jupiter() {}

    static List<SourceFile> sources() {
        String overloads = PRIMITIVES.stream()
                .map(type -> FOR_EACH_PRIMITIVE
                        .replace("PLAIN", type.getName())
                        .replace("BOX", JavaType.of(type).boxed().getSimpleName()))
                .collect(Collectors.joining());
        return List.of(
                new SourceFile("Test.java", PACKAGE + "public @interface Test {}", 0),
                new SourceFile("Disabled.java", PACKAGE + "public @interface Disabled { String value(); }", 0),
                new SourceFile(
                        "Assertions.java", PACKAGE + "public class Assertions {" + ASSERTIONS + overloads + "}", 0));
    }
}
