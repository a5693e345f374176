package dev.surmise.testgen.internal.values;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The JDK as Java 8 had it, from the signatures that {@code javac --release} reads. */
final class Java8 {
    private static final Path SIGNATURES = Path.of(System.getProperty("java.home"), "lib", "ct.sym");
    private static final Map<String, byte[]> BY_CLASS = Files.exists(SIGNATURES) ? read() : Map.of();
    private static final ClassValue<Optional<Set<String>>> MEMBERS = new ClassValue<>() {
        @Override
        protected Optional<Set<String>> computeValue(Class<?> type) {
            return Optional.ofNullable(BY_CLASS.get(Type.getInternalName(type) + ".sig"))
                    .map(Java8::members);
        }
    };

    private Java8() {}

    /** Whether it was added to its class later. A class that came later is only met in code that needs it anyway. */
    static boolean lacks(Member member) {
        String key = member instanceof Method method
                ? member.getName() + Type.getMethodDescriptor(method)
                : member instanceof Constructor<?> constructor
                        ? "<init>" + Type.getConstructorDescriptor(constructor)
                        : member.getName();
        return MEMBERS.get(member.getDeclaringClass())
                .filter(members -> !members.contains(key))
                .isPresent();
    }

    private static Map<String, byte[]> read() {
        Map<String, byte[]> classes = new HashMap<>();
        try (ZipFile zip = new ZipFile(SIGNATURES.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                // The folders are a character for each release, and the module.
                String[] path = entry.getName().split("/", 3);
                if (path.length == 3
                        && path[0].contains("8")
                        && path[1].equals("java.base")
                        && path[2].startsWith("java/")) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        classes.put(path[2], in.readAllBytes());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return classes;
    }

    private static Set<String> members(byte[] classFile) {
        Set<String> members = new HashSet<>();
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public @Nullable FieldVisitor visitField(
                                    int access, String name, String descriptor, String signature, Object value) {
                                members.add(name);
                                return null;
                            }

                            @Override
                            public @Nullable MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] thrown) {
                                members.add(name + descriptor);
                                return null;
                            }
                        },
                        ClassReader.SKIP_CODE);
        return members;
    }
}
