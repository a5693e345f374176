package dev.surmise.worker.internal.instrument;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Answers questions about classes from their files, because loading one while another is defined would go in circles. */
final class Hierarchy {
    private static final Header UNKNOWN = new Header(List.of(), Set.of(), Set.of(), Set.of());

    private final ClassLoader files;
    private final Map<String, Header> headers = new HashMap<>();

    private record Header(
            List<String> parents, Set<String> staticMethods, Set<String> members, Set<String> accessors) {}

    Hierarchy(ClassLoader files) {
        this.files = files;
    }

    boolean isSubtype(String name, String ancestor) {
        return name.equals(ancestor) || header(name).parents().stream().anyMatch(parent -> isSubtype(parent, ancestor));
    }

    /** Whether a call of the static method on the named class reaches the ancestor's, and not one that hides it. */
    boolean inheritsStatic(String name, String ancestor, String method) {
        return name.equals(ancestor)
                || (!header(name).staticMethods().contains(method)
                        && header(name).parents().stream()
                                .anyMatch(parent -> inheritsStatic(parent, ancestor, method)));
    }

    /** The names of the instance methods that the class has or inherits, but for private ones. */
    Stream<String> members(String name) {
        return Stream.concat(
                header(name).members().stream(), header(name).parents().stream().flatMap(this::members));
    }

    /** Whether the nearest method of this name and descriptor does nothing but return a field. */
    boolean isAccessor(String name, String method, String descriptor) {
        return header(name).members().contains(method)
                ? header(name).accessors().contains(method + descriptor)
                : header(name).parents().stream().anyMatch(parent -> isAccessor(parent, method, descriptor));
    }

    private Header header(String name) {
        return headers.computeIfAbsent(name, this::read);
    }

    private Header read(String name) {
        // The JDK's own files may be newer than ASM.
        if (name.startsWith("java/")) {
            return reflect(name);
        }
        try (InputStream in = files.getResourceAsStream(name + ".class")) {
            return in == null ? UNKNOWN : parse(new ClassReader(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Header reflect(String name) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, files);
            List<String> parents = Stream.concat(
                            Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .map(Type::getInternalName)
                    .toList();
            Set<String> members = Stream.of(type.getDeclaredMethods())
                    .filter(method -> isMember(method.getModifiers()))
                    .map(Method::getName)
                    .collect(Collectors.toSet());
            return new Header(parents, Set.of(), members, Set.of());
        } catch (ClassNotFoundException e) {
            return UNKNOWN;
        }
    }

    static boolean isMember(int access) {
        return (access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0;
    }

    private static Header parse(ClassReader reader) {
        Set<String> members = new HashSet<>();
        Set<String> accessors = new HashSet<>();
        Set<String> staticMethods = new HashSet<>();
        ClassVisitor collector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                if ((access & Opcodes.ACC_STATIC) != 0) {
                    staticMethods.add(name + descriptor);
                }
                if (!isMember(access) || name.equals("<init>")) {
                    return null;
                }
                members.add(name);
                return new AccessorCheck(() -> accessors.add(name + descriptor));
            }
        };
        reader.accept(collector, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return new Header(
                Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                        .toList(),
                staticMethods,
                members,
                accessors);
    }
}
