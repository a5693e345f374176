package dev.surmise.testgen.internal.model;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.constant.Constable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A test as one word of text, for another process or another class loader. Structured inputs become plain values. */
public final class Codec {
    private static final List<Class<?>> PRIMITIVES = List.of(
            void.class,
            boolean.class,
            byte.class,
            char.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class);

    private Codec() {}

    public static String encode(TestCase test) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new Writer(new DataOutputStream(bytes)).values(test.steps());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    public static TestCase decode(String text, ClassLoader loader) {
        DataInputStream in =
                new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)));
        try {
            return new TestCase(new Parser(in, loader)
                    .values().stream().map(Value.Call.class::cast).toList());
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalArgumentException("The test does not fit these classes.", e);
        }
    }

    /** The same test on the classes of another loader. */
    public static TestCase copy(TestCase test, ClassLoader loader) {
        return decode(encode(test), loader);
    }

    public static Value.Call copy(Value.Call step, ClassLoader loader) {
        return copy(new TestCase(List.of(step)), loader).last();
    }

    private record Writer(DataOutputStream out) {
        void values(List<? extends Value> values) throws IOException {
            out.writeInt(values.size());
            for (Value value : values) {
                value(value instanceof Value.Generated generated ? generated.plain() : value);
            }
        }

        void value(Value value) throws IOException {
            out.writeUTF(value.getClass().getSimpleName());
            types(List.of(value.type()));
            values(value.parts());
            if (value instanceof Value.Result result) {
                out.writeInt(result.step());
            } else if (value instanceof Value.Literal literal) {
                Constable constant = literal.constant();
                out.writeUTF(
                        constant instanceof Enum<?> member
                                ? member.name()
                                : constant instanceof Class<?> type ? type.getName() : constant.toString());
            } else if (value instanceof Value.Call call) {
                Member member = call.operation().member();
                out.writeUTF(member.getDeclaringClass().getName());
                out.writeUTF(member.toString());
                types(call.operation().parameters());
            }
        }

        void types(List<JavaType> types) throws IOException {
            out.writeInt(types.size());
            for (JavaType type : types) {
                out.writeUTF(type.raw().getName());
                types(type.arguments());
                out.writeUTF(type.variance().name());
            }
        }
    }

    private record Parser(DataInputStream in, ClassLoader loader) {
        List<Value> values() throws IOException, ReflectiveOperationException {
            List<Value> values = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                String kind = in.readUTF();
                JavaType type = types().get(0);
                List<Value> parts = values();
                values.add(
                        switch (kind) {
                            case "Result" -> new Value.Result(type, in.readInt());
                            case "Literal" -> new Value.Literal(type, constant(type.boxed(), in.readUTF()));
                            case "Call" ->
                                new Value.Call(
                                        new Operation(member(named(in.readUTF()), in.readUTF()), types(), type), parts);
                            case "Group" -> new Value.Group(type, parts);
                            case "Stub" -> new Value.Stub(type, parts);
                            default -> new Value.Null(type);
                        });
            }
            return values;
        }

        List<JavaType> types() throws IOException, ClassNotFoundException {
            List<JavaType> types = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                types.add(new JavaType(named(in.readUTF()), types(), JavaType.Variance.valueOf(in.readUTF())));
            }
            return types;
        }

        Constable constant(Class<?> type, String text) throws ReflectiveOperationException {
            if (type == String.class) {
                return text;
            } else if (type == Character.class) {
                return text.charAt(0);
            } else if (type == Class.class) {
                return named(text);
            }
            Method parse = type.getMethod("valueOf", String.class);
            parse.trySetAccessible();
            return (Constable) parse.invoke(null, text);
        }

        Class<?> named(String name) throws ClassNotFoundException {
            Optional<Class<?>> primitive = PRIMITIVES.stream()
                    .filter(type -> type.getName().equals(name))
                    .findFirst();
            return primitive.isPresent() ? primitive.get() : Class.forName(name, false, loader);
        }

        static Member member(Class<?> owner, String description) throws NoSuchMethodException {
            // Only the one kind, since the others may name a class that is missing.
            Member[] members = !description.contains("(")
                    ? owner.getDeclaredFields()
                    : (" " + description).contains(" " + owner.getTypeName() + "(")
                            ? owner.getDeclaredConstructors()
                            : owner.getDeclaredMethods();
            return Stream.of(members)
                    .filter(member -> member.toString().equals(description))
                    .findFirst()
                    .orElseThrow(() -> new NoSuchMethodException(description));
        }
    }
}
