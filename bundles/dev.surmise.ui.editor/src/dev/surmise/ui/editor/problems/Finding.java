package dev.surmise.ui.editor.problems;

import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Fix;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** A problem as the workbench shows it, with the titles of its quick fixes. */
record Finding(Problem.Severity severity, String code, String message, Span span, List<String> fixes) {
    /** The language's own findings. */
    static List<Finding> in(SpecText spec, IProgressMonitor monitor) {
        List<Finding> findings = new ArrayList<>();
        for (Problem problem : spec.problems(monitor::isCanceled)) {
            if (monitor.isCanceled()) {
                throw new OperationCanceledException();
            }
            List<String> fixes = spec.fixes(problem).stream().map(Fix::title).toList();
            findings.add(new Finding(problem.severity(), problem.code(), problem.message(), spanOf(problem), fixes));
        }
        return findings;
    }

    /** A problem of the whole file is shown at its start. */
    static Span spanOf(Problem problem) {
        return problem.range()
                .map(range -> new Span(range.offset(), range.length()))
                .orElse(new Span(0, 0));
    }

    /** For telling whether a finding is an earlier one that typing has moved. */
    Finding unplaced() {
        return new Finding(severity, code, message, new Span(0, 0), fixes);
    }

    boolean isError() {
        return severity == Problem.Severity.ERROR;
    }
}
