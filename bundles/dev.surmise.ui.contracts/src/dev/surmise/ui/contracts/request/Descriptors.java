package dev.surmise.ui.contracts.request;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Relates a method in the source to the one in the class file. */
public final class Descriptors {
    private Descriptors() {}

    public static boolean matches(IMethodBinding method, String name, String descriptor) {
        return name.equals(method.isConstructor() ? "<init>" : method.getName())
                && parameters(method).stream()
                        .map(Descriptors::of)
                        .toList()
                        .equals(List.of(Signature.getParameterTypes(descriptor)));
    }

    /** Erased. The constructor of an inner class also takes the object around it. */
    static List<ITypeBinding> parameters(IMethodBinding method) {
        ITypeBinding owner = method.getDeclaringClass();
        List<ITypeBinding> types =
                new ArrayList<>(List.of(method.getMethodDeclaration().getParameterTypes()));
        if (method.isConstructor() && owner.isMember() && !Modifier.isStatic(owner.getModifiers())) {
            types.add(0, owner.getDeclaringClass());
        }
        return types.stream().map(ITypeBinding::getErasure).toList();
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
