package dev.surmise.ui.contracts.request;

import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/**
 * A method or a constructor that the dialog offers.
 *
 * @param label as in {@code add(int, E)}
 * @param spelling as the engine takes it, so {@code add(int,Object)}
 */
public record Operation(String name, String label, String spelling, boolean constructor) {
    /** Constructors first, then by name. */
    public static List<Operation> of(IType type) throws CoreException {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(type.getJavaProject());
        if (!(parser.createBindings(new IJavaElement[] {type}, null)[0] instanceof ITypeBinding own)) {
            throw Failures.refusal(type.getElementName() + " cannot be read. Mend its compile errors first.");
        }
        boolean closed = JdkClasses.contains(type);
        List<IMethodBinding> found = new ArrayList<>();
        Stream.of(own.getDeclaredMethods())
                .filter(it -> closed ? Modifier.isPublic(it.getModifiers()) : !Modifier.isPrivate(it.getModifiers()))
                .forEach(found::add);
        for (ITypeBinding parent = own.getSuperclass();
                parent != null && parent.getSuperclass() != null;
                parent = parent.getSuperclass()) {
            for (IMethodBinding method : parent.getDeclaredMethods()) {
                if (isInherited(method) && found.stream().noneMatch(it -> it.isSubsignature(method))) {
                    found.add(method);
                }
            }
        }
        return found.stream()
                .filter(it -> !it.isSynthetic() && !Modifier.isAbstract(it.getModifiers()))
                .map(Operation::of)
                .sorted(Comparator.comparing((Operation it) -> !it.constructor())
                        .thenComparing(Operation::label))
                .toList();
    }

    private static boolean isInherited(IMethodBinding method) {
        return !method.isConstructor()
                && Modifier.isPublic(method.getModifiers())
                && !Modifier.isStatic(method.getModifiers());
    }

    private static Operation of(IMethodBinding method) {
        String name = method.getName();
        return new Operation(
                name,
                name + names(List.of(method.getParameterTypes()), ", "),
                name + names(Descriptors.parameters(method), ","),
                method.isConstructor());
    }

    private static String names(List<ITypeBinding> types, String separator) {
        return types.stream().map(ITypeBinding::getName).collect(Collectors.joining(separator, "(", ")"));
    }
}
