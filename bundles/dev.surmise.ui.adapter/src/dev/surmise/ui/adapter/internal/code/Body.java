package dev.surmise.ui.adapter.internal.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;

/** What the statements of one constructor or method turn out to need. */
final class Body {
    static final String OUTPUTS = "outputs";
    static final String TIME = "time";

    final Imports imports;
    final Names names;
    private final Set<String> injected = new TreeSet<>();
    private final List<ITypeBinding> exceptions = new ArrayList<>();
    private boolean complete = true;
    private boolean usesText;

    Body(Imports imports, Names names) {
        this.imports = imports;
        this.names = names.nested();
    }

    /** For a try whose imports and needs must not count. */
    static Body scratch(String packageName) {
        return new Body(new Imports(packageName, ""), new Names());
    }

    /** Takes {@link #OUTPUTS} or {@link #TIME}. */
    String use(String variable) {
        injected.add(variable);
        return variable;
    }

    Set<String> injected() {
        return injected;
    }

    String text() {
        usesText = true;
        return "\"a\"";
    }

    boolean usesText() {
        return usesText;
    }

    /** Stands in for an object that only the user can make. */
    String missing(ITypeBinding type) {
        complete = false;
        return "null /* TODO: make the " + type.getErasure().getName() + " */";
    }

    boolean complete() {
        return complete;
    }

    void calls(IMethodBinding method) {
        for (ITypeBinding thrown : method.getExceptionTypes()) {
            ITypeBinding named = Types.lineage(thrown.getErasure())
                    .filter(imports::visible)
                    .findFirst()
                    .orElse(thrown);
            if (!Types.isA(named, RuntimeException.class, Error.class)
                    && exceptions.stream().noneMatch(known -> Types.isA(named, known))) {
                exceptions.removeIf(known -> Types.isA(known, named));
                exceptions.add(named);
            }
        }
    }

    String throwsClause() {
        return exceptions.isEmpty()
                ? ""
                : exceptions.stream().map(imports::raw).collect(Collectors.joining(", ", " throws ", ""));
    }
}
