package dev.surmise.worker.internal.oracle;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** The string constants of class files. They are only hints, so a class that cannot be read has none. */
final class Constants {
    private static final int STRING_TAG = 8;
    private static final int METHOD_TAG = 10;
    private static final int MOST = 500;
    private static final int LONGEST = 200;
    private static final Set<String> SAY_NOTHING = Set.of("java/lang/String", "java/lang/Object", "java/lang/Boolean");

    private Constants() {}

    /** Those of a method's class, and of the methods that it reaches. */
    static List<String> of(Method method) {
        Class<?> type = method.getDeclaringClass();
        ClassLoader loader =
                type.getClassLoader() == null ? ClassLoader.getPlatformClassLoader() : type.getClassLoader();
        String owner = type.getName().replace('.', '/');
        return usable(Stream.concat(
                pooled(read(owner, loader)), Reached.from(owner, method.getName(), cached(loader)).stream()));
    }

    /** Those of a class and of the classes that it calls, and of the methods that its method reaches. */
    static List<String> around(byte[] classFile, Method method, ClassLoader loader) {
        List<ClassReader> own = parse(classFile).toList();
        Stream<ClassReader> called = own.stream()
                .flatMap(reader -> entries(reader, METHOD_TAG)
                        .mapToObj(entry -> reader.readClass(reader.getItem(entry), buffer(reader))))
                .filter(name -> !SAY_NOTHING.contains(name) && !name.startsWith("java/lang/invoke/"))
                .distinct()
                .flatMap(name -> read(name, loader));
        Function<String, Stream<ClassReader>> others = cached(loader);
        Stream<String> reached = own.stream()
                .flatMap(reader -> Reached.from(
                        reader.getClassName(),
                        method.getName(),
                        name -> name.equals(reader.getClassName()) ? Stream.of(reader) : others.apply(name))
                        .stream());
        return usable(Stream.concat(pooled(Stream.concat(own.stream(), called)), reached));
    }

    private static Function<String, Stream<ClassReader>> cached(ClassLoader loader) {
        Map<String, List<ClassReader>> known = new HashMap<>();
        return name -> known.computeIfAbsent(name, key -> read(key, loader).toList()).stream();
    }

    private static Stream<String> pooled(Stream<ClassReader> classes) {
        return classes.flatMap(reader ->
                entries(reader, STRING_TAG).mapToObj(entry -> reader.readUTF8(reader.getItem(entry), buffer(reader))));
    }

    private static List<String> usable(Stream<String> constants) {
        return constants
                // The compiler joins the constant parts of a concatenation with this character.
                .flatMap(text -> Stream.of(text.split("\u0001")))
                .filter(text -> !text.isEmpty() && text.length() <= LONGEST)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static IntStream entries(ClassReader reader, int tag) {
        return IntStream.range(1, reader.getItemCount())
                .filter(entry -> reader.getItem(entry) > 0 && reader.readByte(reader.getItem(entry) - 1) == tag);
    }

    private static char[] buffer(ClassReader reader) {
        return new char[reader.getMaxStringLength()];
    }

    private static Stream<ClassReader> read(String internalName, ClassLoader loader) {
        try (InputStream in = loader.getResourceAsStream(internalName + ".class")) {
            return in == null ? Stream.empty() : parse(in.readAllBytes());
        } catch (IOException e) {
            return Stream.empty();
        }
    }

    private static Stream<ClassReader> parse(byte[] classFile) {
        try {
            return Stream.of(new ClassReader(classFile));
        } catch (IllegalArgumentException tooNew) {
            return Stream.empty();
        }
    }
}
