package dev.surmise.ui.testgen.request;

import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.IType;

/**
 * A class to generate tests for.
 *
 * @param methods the names of those to aim at, as in the source, or none for all
 * @param named whether the user selected the class itself, and not just its package
 */
public record Subject(IType type, Set<String> methods, boolean named) {
    public Subject {
        methods = Set.copyOf(methods);
    }

    public String name() {
        return type.getTypeQualifiedName('.');
    }

    public String packageName() {
        return type.getPackageFragment().getElementName();
    }

    /** What the command line would be given for it. */
    public List<String> arguments() {
        String className = type.getFullyQualifiedName();
        return methods.isEmpty()
                ? List.of(className)
                : methods.stream().sorted().map(it -> className + "#" + it).toList();
    }
}
