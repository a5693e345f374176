package dev.surmise.testgen.internal.runtime;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;

/** What a test can call besides the code under test and the JDK. A test class that does gets its own copy. */
public final class Helpers {
    private Helpers() {}

    /** Gives one character at a time, as a slow connection may. */
    public static Reader slowReader(String text) {
        return new StringReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                return super.read(buffer, offset, Math.min(length, 1));
            }
        };
    }

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Serialises an object, and reads it back. */
    @SuppressWarnings("unchecked")
    public static <T> T reserialize(T original) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(original);
        }
        // A test class shares its loader with the code under test, and so needs no resolveClass.
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
                return Class.forName(type.getName(), false, original.getClass().getClassLoader());
            }
        }) {
            return (T) in.readObject();
        }
    }
}
