package dev.surmise.testgen.internal.values;

import dev.surmise.testgen.Shunned;
import dev.surmise.testgen.internal.model.Enums;
import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Subclass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The members of a class that a test can use, in an order that is the same in each JVM. */
final class Members {
    private static final int MOST_IMPLEMENTED = 12;

    private final Access access;

    Members(Access access) {
        this.access = access;
    }

    /** Constructors, static methods and constants. */
    List<Member> statics(Class<?> type) {
        if (!access.allows(type)) {
            return List.of();
        }

        boolean constructible = !Modifier.isAbstract(type.getModifiers()) && !type.isEnum() && !isInner(type);
        List<Member> statics = new ArrayList<>(
                safely(() -> Stream.of(type.getDeclaredConstructors()).filter(it -> constructible)));
        statics.addAll(safely(() -> Stream.of(type.getDeclaredMethods())
                .filter(it -> Modifier.isStatic(it.getModifiers())
                        && !(type.isEnum()
                                && Enums.isImplicit(
                                        it.getName(), Type.getMethodDescriptor(it), Type.getInternalName(type))))));
        statics.addAll(safely(() -> Stream.of(type.getDeclaredFields())
                .filter(it -> Modifier.isStatic(it.getModifiers()) && Modifier.isFinal(it.getModifiers()))));
        return statics;
    }

    /** The constructors that an anonymous subclass can call. None unless the class is abstract, and a test can complete it. */
    List<Constructor<?>> inheritable(Class<?> type) {
        boolean open =
                Modifier.isAbstract(type.getModifiers()) && !type.isInterface() && !type.isEnum() && !type.isSealed();
        if (!open || isInner(type) || !access.allows(type)) {
            return List.of();
        }
        List<Method> missing = Subclass.methods(type);
        boolean completable = missing.size() <= MOST_IMPLEMENTED
                && missing.stream().allMatch(it -> isInherited(it) && it.getTypeParameters().length == 0)
                && missing.stream()
                                .map(it -> List.of(
                                        it.getName(),
                                        Operation.on(JavaType.declared(type, Map.of()), it)
                                                .parameters()))
                                .distinct()
                                .count()
                        == missing.size();
        return Stream.of(type.getDeclaredConstructors())
                .filter(it -> completable && isInherited(it))
                .sorted(Comparator.comparing(Object::toString))
                .toList();
    }

    private boolean isInherited(Member member) {
        return Modifier.isProtected(member.getModifiers()) || access.allows(member);
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** Instance methods, with the inherited ones but those of Object. */
    List<Method> methods(Class<?> type) {
        return safely(() -> Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .filter(method ->
                        !Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != Object.class)
                .filter(method -> !isShunned(method))
                // Java leaves open what a record's own hashCode gives.
                .filter(method -> !(type.isRecord()
                        && method.getName().equals("hashCode")
                        && Modifier.isFinal(method.getModifiers())))
                .distinct());
    }

    /** Reflection gives none of a kind of member if one of them names a missing class. */
    private <T extends Member> List<T> safely(Supplier<Stream<T>> members) {
        try {
            return members.get()
                    .filter(access::allows)
                    .sorted(Comparator.comparing(Object::toString))
                    .toList();
        } catch (LinkageError e) {
            return List.of();
        }
    }

    private static boolean isShunned(Member member) {
        return Shunned.isShunned(member.getName(), member.getDeclaringClass().getClassLoader() == null);
    }
}
