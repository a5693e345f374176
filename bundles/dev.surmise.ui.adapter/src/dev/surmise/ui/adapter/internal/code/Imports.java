package dev.surmise.ui.adapter.internal.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Spells types as briefly as a file allows: the first to ask for a simple name gets it. */
final class Imports {
    private final String packageName;
    private final Map<String, String> owners = new HashMap<>();

    Imports(String packageName, String className) {
        this.packageName = packageName;
        owners.put(className, className);
    }

    String packageName() {
        return packageName;
    }

    boolean visible(ITypeBinding type) {
        return Types.visible(type, packageName);
    }

    boolean accessible(IMethodBinding method) {
        return Types.isPublic(method)
                || (!Modifier.isPrivate(method.getModifiers())
                        && method.getDeclaringClass().getPackage().getName().equals(packageName));
    }

    String of(Class<?> type) {
        return topLevel(type.getName());
    }

    String of(ITypeBinding type) {
        if (type.isArray()) {
            return of(type.getComponentType()) + "[]";
        }
        if (type.isWildcardType() && type.getBound() != null) {
            return (type.isUpperbound() ? "? extends " : "? super ") + of(type.getBound());
        }
        if (type.isWildcardType() || type.isCapture()) {
            return "?";
        }
        return !type.isParameterizedType() || type.getTypeArguments().length == 0
                ? raw(type)
                : Stream.of(type.getTypeArguments())
                        .map(this::of)
                        .collect(Collectors.joining(", ", raw(type) + "<", ">"));
    }

    String raw(ITypeBinding type) {
        ITypeBinding raw = type.getErasure();
        if (raw.isArray()) {
            return raw(raw.getComponentType()) + "[]";
        }
        return raw.getDeclaringClass() == null
                ? topLevel(raw.getQualifiedName())
                : raw(raw.getDeclaringClass()) + "." + raw.getName();
    }

    /** The package and import declarations. */
    String header() {
        String imports = owners.values().stream()
                .filter(name -> !List.of("", "java.lang", packageName).contains(Signature.getQualifier(name)))
                .sorted()
                .map(name -> "import " + name + ";\n")
                .collect(Collectors.joining());
        return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n") + imports;
    }

    private String topLevel(String qualified) {
        String simple = Signature.getSimpleName(qualified);
        return owners.computeIfAbsent(simple, unused -> qualified).equals(qualified) ? simple : qualified;
    }
}
