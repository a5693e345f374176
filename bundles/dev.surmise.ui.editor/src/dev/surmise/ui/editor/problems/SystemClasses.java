package dev.surmise.ui.editor.problems;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.JavaReference;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.editing.Symbol;
import dev.surmise.ui.editor.adapters.AdapterClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** The classes that a specification's {@code system} and {@code oracle} lines name. */
record SystemClasses(List<JavaReference> references) {
    static SystemClasses of(SpecText spec) {
        return new SystemClasses(spec.outline().stream()
                .flatMap(automaton -> automaton.children().stream())
                .filter(symbol -> symbol.kind() == Symbol.Kind.SYSTEM)
                .flatMap(system -> IntStream.range(
                                system.whole().offset(), system.whole().end())
                        .mapToObj(spec::javaReference)
                        .flatMap(Optional::stream)
                        .limit(1))
                .toList());
    }

    List<Finding> missingIn(IProject project, IProgressMonitor monitor) throws CoreException {
        List<Finding> findings = new ArrayList<>();
        for (JavaReference reference : references) {
            if (AdapterClasses.find(project, reference.className(), monitor).isEmpty()) {
                String message = "The class " + reference.className() + " is not on the build path of "
                        + project.getName() + ".";
                findings.add(
                        new Finding(Problem.Severity.WARNING, "unknown-class", message, reference.span(), List.of()));
            }
        }
        return findings;
    }
}
