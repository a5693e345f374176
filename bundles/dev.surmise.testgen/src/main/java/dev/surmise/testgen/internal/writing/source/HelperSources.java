package dev.surmise.testgen.internal.writing.source;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The source of each of the {@link Helpers}, for the test classes that use it. */
final class HelperSources {
    private static final Pattern TYPE = Pattern.compile("java(\\.[a-z]+)+\\.[A-Z]\\w+");
    private static final Map<String, String> BY_NAME = Map.of("slowReader", """
            /** Gives one character at a time, as a slow connection may. */
            private static java.io.Reader slowReader(java.lang.String text) {
                return new java.io.StringReader(text) {
                    @java.lang.Override
                    public int read(char[] buffer, int offset, int length) throws java.io.IOException {
                        return super.read(buffer, offset, java.lang.Math.min(length, 1));
                    }
                };
            }
            """, "utf8", """
            private static byte[] utf8(java.lang.String text) {
                return text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
            }
            """, "reserialize", """
            /** Serialises an object, and reads it back. */
            @java.lang.SuppressWarnings("unchecked")
            private static <T> T reserialize(T original) throws java.io.IOException, java.lang.ClassNotFoundException {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                try (java.io.ObjectOutputStream out = new java.io.ObjectOutputStream(bytes)) {
                    out.writeObject(original);
                }
                try (java.io.ObjectInputStream in = new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(bytes.toByteArray()))) {
                    return (T) in.readObject();
                }
            }
            """);

    private HelperSources() {}

    static String of(String name, Imports imports) {
        String source = Objects.requireNonNull(BY_NAME.get(name), name);
        return TYPE.matcher(source).replaceAll(type -> imports.of(type.group())).indent(4);
    }
}
