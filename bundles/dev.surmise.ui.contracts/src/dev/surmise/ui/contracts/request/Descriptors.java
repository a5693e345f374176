package dev.surmise.ui.contracts.request;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** Relates a method in the source to the one in the class file. */
public final class Descriptors {
    private Descriptors() {}

    public static boolean matches(IMethodBinding method, String name, String descriptor) {
        return name.equals(method.isConstructor() ? "<init>" : method.getName())
                && erasedParameters(method).stream()
                        .map(Descriptors::of)
                        .toList()
                        .equals(List.of(Signature.getParameterTypes(descriptor)));
    }

    static List<ITypeBinding> erasedParameters(IMethodBinding method) {
        return Stream.of(method.getMethodDeclaration().getParameterTypes())
                .map(ITypeBinding::getErasure)
                .toList();
    }

    private static String of(ITypeBinding type) {
        if (type.isArray()) {
            return "[" + of(type.getComponentType());
        }
        return type.isPrimitive()
                ? type.getBinaryName()
                : "L" + String.valueOf(type.getBinaryName()).replace('.', '/') + ";";
    }
}
