package dev.surmise.ui.adapter.internal.code;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Picks the constructor, static factory or builder that makes an object best. */
final class Construction {
    private static final int DEEPEST = 2;

    private Construction() {}

    /** @param gaps whether some argument is a TODO */
    private record Way(Operation operation, boolean gaps, int injected) {}

    static Optional<String> of(ITypeBinding type, Body body) {
        // Only the user knows what to put in for a type parameter such as "E extends Enum<E>".
        boolean open = Stream.of(type.getTypeArguments()).anyMatch(ITypeBinding::isWildcardType);
        return open ? Optional.empty() : best(type, body, 0).map(way -> write(way.operation(), body, 0));
    }

    /** Leaves the JDK's classes alone, so that no made-up file or address is ever opened. */
    static Optional<String> ofArgument(ITypeBinding type, Body body, int depth) {
        if (depth > DEEPEST || (Types.isJdk(type) && !Types.isA(type, Throwable.class))) {
            return Optional.empty();
        }
        return best(type, body, depth).filter(way -> !way.gaps()).map(way -> write(way.operation(), body, depth));
    }

    /** A way that takes a callback or the time shows more of the class. Otherwise the shortest is best. */
    private static Optional<Way> best(ITypeBinding type, Body body, int depth) {
        Comparator<Way> order = Comparator.comparing(Way::gaps)
                .thenComparing(way -> way.operation().method().isDeprecated())
                .thenComparing(way -> !Types.isPublic(way.operation().method()))
                .thenComparingInt(way -> depth == 0 ? -way.injected() : 0)
                .thenComparing(way -> isBuilder(way.operation().method(), type))
                .thenComparingInt(way -> way.operation().arity())
                .thenComparing(way -> !way.operation().method().isConstructor());
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> body.imports.accessible(method) && !method.isSynthetic() && makes(method, type))
                .map(method -> {
                    Operation operation = new Operation(type, method);
                    Body trial = Body.scratch(body.imports.packageName());
                    write(operation, trial, depth);
                    return new Way(
                            operation, !trial.complete(), trial.injected().size());
                })
                .min(order);
    }

    private static boolean makes(IMethodBinding method, ITypeBinding type) {
        if (method.isConstructor()) {
            boolean inner = type.isMember() && !Modifier.isStatic(type.getModifiers());
            return !Modifier.isAbstract(type.getModifiers()) && !inner;
        }
        return Types.isStatic(method) && (fits(method.getReturnType(), type) || isBuilder(method, type));
    }

    private static boolean fits(ITypeBinding made, ITypeBinding wanted) {
        return Types.isA(made, wanted)
                && (made.isAssignmentCompatible(wanted)
                        || Stream.of(made.getTypeArguments()).allMatch(ITypeBinding::isTypeVariable));
    }

    private static boolean isBuilder(IMethodBinding method, ITypeBinding type) {
        return !method.isConstructor()
                && !Types.isA(method.getReturnType(), type)
                && build(method, type).isPresent();
    }

    private static Optional<IMethodBinding> build(IMethodBinding start, ITypeBinding type) {
        return Types.methods(start.getReturnType()).stream()
                .filter(method -> method.getName().equals("build") && method.getParameterTypes().length == 0)
                .filter(method -> method.getReturnType().isAssignmentCompatible(type))
                .findFirst();
    }

    private static String write(Operation operation, Body body, int depth) {
        ITypeBinding type = operation.owner();
        String name = body.imports.raw(type);
        String arguments = Arguments.of(operation, Map.of(), body, depth);
        if (operation.method().isConstructor()) {
            return "new " + name + (type.getErasure().getTypeParameters().length > 0 ? "<>" : "") + arguments;
        }
        String call = name + "." + operation.name() + arguments;
        if (isBuilder(operation.method(), type)) {
            build(operation.method(), type).ifPresent(body::calls);
            return call + ".build()";
        }
        return call;
    }
}
