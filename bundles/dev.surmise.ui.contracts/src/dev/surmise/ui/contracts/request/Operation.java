package dev.surmise.ui.contracts.request;

import dev.surmise.testgen.Shunned;
import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
 * @param usual whether it gets a contract when no method is named
 */
public record Operation(String name, String label, String spelling, boolean constructor, boolean usual) {
    /**
     * Constructors first, then by name.
     *
     * @param selected names. The less visible methods of a public class are offered only if they are among these.
     */
    public static List<Operation> of(IType type, Set<String> selected) throws CoreException {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(type.getJavaProject());
        if (!(parser.createBindings(new IJavaElement[] {type}, null)[0] instanceof ITypeBinding own)) {
            throw Failures.refusal(type.getElementName() + " cannot be read. Mend its compile errors first.");
        }
        List<Operation> operations = new ArrayList<>();
        for (IMethodBinding method : members(own)) {
            boolean visible = Modifier.isPublic(method.getModifiers()) || !Modifier.isPublic(own.getModifiers());
            ITypeBinding owner = method.getDeclaringClass().getErasure();
            boolean fromJdk = owner.getJavaElement() instanceof IType declaring && JdkClasses.contains(declaring);
            boolean wanted = method.isConstructor() || selected.contains(method.getName());
            if (isCallable(method)
                    && !Shunned.isShunned(method.getName(), fromJdk)
                    && (visible || (wanted && !fromJdk))) {
                operations.add(of(method, visible && (!fromJdk || owner.isEqualTo(own.getErasure()))));
            }
        }
        // An interface may repeat a method with wildcards that JDT does not take for the same.
        Set<String> spellings = new HashSet<>();
        operations.removeIf(it -> !spellings.add(it.spelling()));
        operations.sort(
                Comparator.comparing((Operation it) -> !it.constructor()).thenComparing(Operation::label));
        return operations;
    }

    /** With the public instance methods that it inherits from classes other than Object, and from interfaces. */
    private static List<IMethodBinding> members(ITypeBinding own) {
        List<IMethodBinding> found = new ArrayList<>(List.of(own.getDeclaredMethods()));
        for (ITypeBinding parent : supertypes(own)) {
            for (IMethodBinding method : parent.getDeclaredMethods()) {
                if (!method.isConstructor()
                        && Modifier.isPublic(method.getModifiers())
                        && !Modifier.isStatic(method.getModifiers())
                        && found.stream().noneMatch(it -> it.isSubsignature(method))) {
                    found.add(method);
                }
            }
        }
        return found;
    }

    /** Classes first, since their methods win over those of interfaces. */
    private static List<ITypeBinding> supertypes(ITypeBinding own) {
        List<ITypeBinding> types = new ArrayList<>(List.of(own));
        for (ITypeBinding parent = own.getSuperclass();
                parent != null && parent.getSuperclass() != null;
                parent = parent.getSuperclass()) {
            types.add(parent);
        }
        for (int i = 0; i < types.size(); i++) {
            Stream.of(types.get(i).getInterfaces())
                    .filter(it -> !types.contains(it))
                    .forEach(types::add);
        }
        return types.subList(1, types.size());
    }

    /** The engine decides this on loaded classes, which the dialog does not have. A test holds the two together. */
    private static boolean isCallable(IMethodBinding method) {
        ITypeBinding owner = method.getDeclaringClass();
        boolean constructible = !Modifier.isAbstract(owner.getModifiers())
                && (!owner.isMember() || Modifier.isStatic(owner.getModifiers()));
        boolean recordHash =
                method.isSyntheticRecordMethod() && method.getName().equals("hashCode");
        boolean ofEveryEnum = owner.isEnum()
                && Modifier.isStatic(method.getModifiers())
                && Set.of("values()", "valueOf(String)")
                        .contains(method.getName() + names(List.of(method.getParameterTypes()), ","));
        return !method.isSynthetic()
                && !ofEveryEnum
                && !recordHash
                && !Modifier.isPrivate(method.getModifiers())
                && (constructible || !method.isConstructor())
                && Stream.concat(Stream.of(method.getReturnType()), Stream.of(method.getParameterTypes()))
                        .allMatch(Operation::canBeNamed);
    }

    private static boolean canBeNamed(ITypeBinding type) {
        return type.isArray()
                ? canBeNamed(type.getElementType())
                : !Modifier.isPrivate(type.getModifiers())
                        && Stream.of(type.getTypeArguments()).allMatch(Operation::canBeNamed);
    }

    private static Operation of(IMethodBinding method, boolean usual) {
        String name = method.getName();
        return new Operation(
                name,
                name + names(List.of(method.getParameterTypes()), ", "),
                name + names(Descriptors.erasedParameters(method), ","),
                method.isConstructor(),
                usual);
    }

    private static String names(List<ITypeBinding> types, String separator) {
        return types.stream().map(ITypeBinding::getName).collect(Collectors.joining(separator, "(", ")"));
    }
}
