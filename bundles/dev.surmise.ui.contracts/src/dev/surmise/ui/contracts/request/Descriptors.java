package dev.surmise.ui.contracts.request;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.IBinding;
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

    /** The one overload, or the class if it does not declare that. */
    public static IMember member(IType type, String name, String descriptor) throws JavaModelException {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(type.getJavaProject());
        IMethod[] methods = type.getMethods();
        IBinding[] bindings = parser.createBindings(methods, null);
        for (int index = 0; index < methods.length; index++) {
            if (bindings[index] instanceof IMethodBinding method && matches(method, name, descriptor)) {
                return methods[index];
            }
        }
        return type;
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
