package dev.surmise.testgen.internal.values;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The members of a class that a test can use, in an order that is the same in each JVM. */
final class Members {
    private static final Set<String> SHUNNED_IN_JDK =
            Set.of("wait", "notify", "notifyAll", "getClass", "parallel", "parallelStream");

    private final Access access;

    Members(Access access) {
        this.access = access;
    }

    /** Constructors, static methods and constants. */
    List<Member> statics(Class<?> type) {
        if (!access.allows(type)) {
            return List.of();
        }
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        boolean constructible = !Modifier.isAbstract(type.getModifiers()) && !type.isEnum() && !inner;
        List<Member> statics = new ArrayList<>(
                safely(() -> Stream.of(type.getDeclaredConstructors()).filter(it -> constructible)));
        statics.addAll(
                safely(() -> Stream.of(type.getDeclaredMethods()).filter(it -> Modifier.isStatic(it.getModifiers()))));
        statics.addAll(safely(() -> Stream.of(type.getDeclaredFields())
                .filter(it -> Modifier.isStatic(it.getModifiers()) && Modifier.isFinal(it.getModifiers()))));
        return statics;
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
        return member.getName().equals("finalize")
                || (SHUNNED_IN_JDK.contains(member.getName())
                        && member.getDeclaringClass().getClassLoader() == null);
    }
}
