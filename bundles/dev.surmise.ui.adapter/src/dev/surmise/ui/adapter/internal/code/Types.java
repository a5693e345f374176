package dev.surmise.ui.adapter.internal.code;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Questions about the compiler's types. */
final class Types {
    private Types() {}

    static boolean is(ITypeBinding type, Class<?>... candidates) {
        String name = type.getErasure().getQualifiedName();
        return Stream.of(candidates).map(Class::getCanonicalName).anyMatch(name::equals);
    }

    static boolean isA(ITypeBinding type, Class<?>... candidates) {
        return lineage(type).anyMatch(ancestor -> is(ancestor, candidates));
    }

    static boolean isA(ITypeBinding type, ITypeBinding other) {
        return lineage(type).anyMatch(ancestor -> ancestor.getErasure().isEqualTo(other.getErasure()));
    }

    /** The type, and then those above it. */
    static Stream<ITypeBinding> lineage(ITypeBinding type) {
        Stream<ITypeBinding> parents =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), parents.flatMap(Types::lineage));
    }

    /** Public methods, also inherited ones, without those that are overridden or that every object has. */
    static List<IMethodBinding> methods(ITypeBinding type) {
        List<IMethodBinding> methods = new ArrayList<>();
        lineage(type).filter(owner -> !is(owner, Object.class)).forEach(owner -> {
            for (IMethodBinding method : owner.getDeclaredMethods()) {
                boolean inherited = owner == type || !owner.isInterface() || !isStatic(method);
                if (inherited
                        && isPublic(method)
                        && !method.isConstructor()
                        && !method.isSynthetic()
                        && !fromObject(method)
                        && methods.stream().noneMatch(known -> known.isSubsignature(method))) {
                    methods.add(method);
                }
            }
        });
        return methods;
    }

    static boolean isPublic(IMethodBinding method) {
        return Modifier.isPublic(method.getModifiers());
    }

    static boolean isStatic(IMethodBinding method) {
        return Modifier.isStatic(method.getModifiers());
    }

    static boolean isJdk(ITypeBinding type) {
        return type.getErasure().getQualifiedName().startsWith("java.");
    }

    /** Whether code in the package can name the type. */
    static boolean visible(ITypeBinding type, String packageName) {
        if (type.isArray()) {
            return visible(type.getElementType(), packageName);
        }
        if (type.isPrimitive()) {
            return true;
        }
        ITypeBinding raw = type.getErasure();
        if (raw.isRecovered() || raw.getPackage() == null) {
            return false;
        }
        String home = raw.getPackage().getName();
        boolean open = Modifier.isPublic(raw.getModifiers()) && !home.isEmpty();
        return (open || (home.equals(packageName) && !Modifier.isPrivate(raw.getModifiers())))
                && (raw.getDeclaringClass() == null || visible(raw.getDeclaringClass(), packageName));
    }

    /** The bound that stands in for a wildcard or a type variable. */
    static ITypeBinding bound(ITypeBinding type) {
        if (type.isWildcardType() && type.getBound() != null) {
            return bound(type.getBound());
        }
        return type.isWildcardType() || type.isTypeVariable() || type.isCapture() ? type.getErasure() : type;
    }

    static boolean takesText(ITypeBinding type) {
        return is(type, String.class, CharSequence.class, Object.class, Comparable.class, Serializable.class);
    }

    static List<String> constants(ITypeBinding enumeration) {
        return Stream.of(enumeration.getDeclaredFields())
                .filter(IVariableBinding::isEnumConstant)
                .sorted(Comparator.comparingInt(IVariableBinding::getVariableId))
                .map(IVariableBinding::getName)
                .toList();
    }

    private static boolean fromObject(IMethodBinding method) {
        return Set.of("toString0", "hashCode0", "clone0", "equals1")
                .contains(method.getName() + method.getParameterTypes().length);
    }
}
