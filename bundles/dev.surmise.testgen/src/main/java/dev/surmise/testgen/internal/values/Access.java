package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Optional;

/** What the source of a test can name. It stands in the package of the class under test, where that is open to it. */
public final class Access {
    private final Optional<String> ownPackage;

    public Access(Class<?> subject) {
        boolean closed = subject.getPackage().isSealed() || subject.getSigners() != null;
        ownPackage = closed ? Optional.empty() : Optional.of(subject.getPackageName());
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

    boolean allows(Member member) {
        return !member.isSynthetic() && allows(member.getModifiers(), member.getDeclaringClass());
    }

    /** Nothing but null can be passed for a captured wildcard. */
    boolean allows(Operation operation) {
        return allows(operation.result())
                && operation.parameters().stream()
                        .allMatch(type -> allows(type) && type.variance() != JavaType.Variance.EXTENDS);
    }

    private boolean allows(int modifiers, Class<?> owner) {
        return Modifier.isPublic(modifiers)
                || (!Modifier.isPrivate(modifiers) && ownPackage.equals(Optional.of(owner.getPackageName())));
    }
}
