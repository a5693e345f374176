package dev.surmise.testgen.internal.values;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The members of a class that a test can use, in an order that is the same in each JVM. */
final class Members {
    private static final Set<String> NEVER =
            Set.of("wait", "notify", "notifyAll", "getClass", "finalize", "parallel", "parallelStream");

    private final Access access;

    Members(Access access) {
        this.access = access;
    }

    /** Constructors, static methods and constants. */
    List<Member> statics(Class<?> type) {
        return safely(() -> {
            if (!access.allows(type)) {
                return Stream.empty();
            }
            boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            boolean constructible = !Modifier.isAbstract(type.getModifiers()) && !type.isEnum() && !inner;
            return Stream.concat(
                    constructible ? Stream.of(type.getDeclaredConstructors()) : Stream.<Member>empty(),
                    Stream.<Member[]>of(type.getDeclaredMethods(), type.getDeclaredFields())
                            .flatMap(Stream::of)
                            .filter(member -> Modifier.isStatic(member.getModifiers()))
                            .filter(member -> member instanceof Method || Modifier.isFinal(member.getModifiers())));
        });
    }

    /** Instance methods, with the inherited ones but those of Object. */
    List<Method> methods(Class<?> type) {
        return safely(() -> Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .filter(method ->
                        !Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != Object.class)
                .filter(method -> !NEVER.contains(method.getName()))
                .distinct());
    }

    /** A class whose signatures name a missing one has nothing to offer. */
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
}
