package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** What the source of a test can name. It stands in the package of the class under test, where that is open to it. */
public final class Access {
    private final Optional<String> ownPackage;

    public Access(Class<?> subject) {
        boolean closed = subject.getPackage().isSealed() || isSigned(subject);
        ownPackage = closed ? Optional.empty() : Optional.of(subject.getPackageName());
    }

    /** Whether tests stand in the package of the class under test. */
    public boolean isInPackage() {
        return ownPackage.isPresent();
    }

    /** A rewritten class has lost its signers, but its jar still has the signature. */
    private static boolean isSigned(Class<?> subject) {
        URL file = subject.getResource("/" + subject.getName().replace('.', '/') + ".class");
        try {
            return file != null
                    && file.openConnection() instanceof JarURLConnection jar
                    && jar.getJarFile().stream()
                            .anyMatch(entry -> entry.getName().matches("META-INF/[^/]+\\.SF"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean allows(Class<?> type) {
        if (type.isArray()) {
            return allows(type.getComponentType());
        }
        return type.isPrimitive()
                || (type.getCanonicalName() != null
                        && type.getModule().isExported(type.getPackageName())
                        && allows(type.getModifiers(), type)
                        && (type.getEnclosingClass() == null || allows(type.getEnclosingClass())));
    }

    boolean allows(JavaType type) {
        return allows(type.raw()) && type.arguments().stream().allMatch(this::allows);
    }

    public boolean allows(Member member) {
        // Other languages have names that Java cannot spell, such as "length-impl".
        return !member.isSynthetic()
                && (member instanceof Constructor<?> || SourceVersion.isName(member.getName()))
                && !Java8.lacks(member)
                && allows(member.getModifiers(), member.getDeclaringClass());
    }

    /** Nothing but null can be passed for a captured wildcard. */
    public boolean allows(Operation operation) {
        return allows(operation.result())
                && operation.parameters().stream()
                        .allMatch(type -> allows(type) && type.variance() != JavaType.Variance.EXTENDS);
    }

    private boolean allows(int modifiers, Class<?> owner) {
        return Modifier.isPublic(modifiers)
                || (!Modifier.isPrivate(modifiers) && ownPackage.equals(Optional.of(owner.getPackageName())));
    }
}
