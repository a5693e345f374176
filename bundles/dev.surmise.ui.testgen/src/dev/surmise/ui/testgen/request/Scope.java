package dev.surmise.ui.testgen.request;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.IJavaProject;

/** One or more classes of a project. */
public record Scope(List<Subject> subjects) {
    public Scope {
        subjects = List.copyOf(subjects);
    }

    public IJavaProject project() {
        return subjects.get(0).type().getJavaProject();
    }

    /** Such as "total() of Cart", or "package shop". */
    public String label() {
        if (subjects.stream().noneMatch(Subject::named)) {
            List<String> packages =
                    subjects.stream().map(Subject::packageName).distinct().toList();
            return packages.size() > 1
                    ? packages.size() + " packages"
                    : packages.get(0).isEmpty() ? "the default package" : "package " + packages.get(0);
        }
        if (subjects.size() > 1) {
            boolean partly = subjects.stream().anyMatch(it -> !it.methods().isEmpty());
            return (partly ? "methods of " : "") + subjects.size() + " classes";
        }
        Subject only = subjects.get(0);
        String methods = only.methods().stream().sorted().map(it -> it + "()").collect(Collectors.joining(", "));
        return methods.isEmpty() ? only.name() : methods + " of " + only.name();
    }
}
