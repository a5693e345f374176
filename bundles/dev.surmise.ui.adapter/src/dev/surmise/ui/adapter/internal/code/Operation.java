package dev.surmise.ui.adapter.internal.code;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** A method or constructor, as the class {@code owner} has it. */
public record Operation(ITypeBinding owner, IMethodBinding method) {
    /**
     * @param contested whether an overload takes another type here, so that the argument's type must be exact
     */
    record Parameter(String name, ITypeBinding type, boolean contested) {}

    /** As in the Outline view. */
    public String label() {
        String list = parameters().stream()
                .map(parameter -> parameter.type().getName() + " " + parameter.name())
                .collect(Collectors.joining(", "));
        return name() + "(" + list + ") : " + method.getReturnType().getName();
    }

    String name() {
        return method.getName();
    }

    int arity() {
        return method.getParameterTypes().length;
    }

    List<Parameter> parameters() {
        ITypeBinding[] types = method.getParameterTypes();
        List<IMethodBinding> rivals = Types.lineage(owner)
                .limit(method.isConstructor() ? 1 : Long.MAX_VALUE)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(other -> other.getName().equals(name()) && other.getParameterTypes().length == types.length)
                .filter(other -> !Modifier.isPrivate(other.getModifiers()) && !method.isSubsignature(other))
                .toList();
        List<String> names = declaredNames();
        return IntStream.range(0, types.length)
                .mapToObj(i -> new Parameter(
                        names.size() == types.length && !names.get(i).matches("arg\\d+")
                                ? names.get(i)
                                : Names.of(types[i]),
                        types[i],
                        rivals.stream().anyMatch(other -> !other.getParameterTypes()[i].isEqualTo(types[i]))))
                .toList();
    }

    /** Where it stands in its class, since the compiler sorts methods by name. */
    int position() {
        try {
            return method.getJavaElement() instanceof IMethod declared
                    ? List.of(declared.getDeclaringType().getMethods()).indexOf(declared)
                    : -1;
        } catch (JavaModelException implicit) {
            return -1;
        }
    }

    /** The raw names, because JDT may fetch the others from Javadoc on the web. */
    private List<String> declaredNames() {
        try {
            return method.getJavaElement() instanceof IMethod declared
                    ? List.of(declared.getRawParameterNames())
                    : List.of();
        } catch (JavaModelException implicit) {
            return List.of();
        }
    }
}
