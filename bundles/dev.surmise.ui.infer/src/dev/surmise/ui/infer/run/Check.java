package dev.surmise.ui.infer.run;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Holds logs or recorded calls against one automaton. */
public interface Check {
    /** A line of a log or of a caller at which a trace leaves the automaton. */
    record Finding(IFile file, int line, String message) {}

    String automaton();

    /** What is checked, such as "calls.csv". */
    String title();

    /** Where the findings can be. */
    List<? extends IResource> scope();

    /** Within its scope, a check replaces the findings of an earlier one with the same key. */
    default String key() {
        return automaton();
    }

    /**
     * @param report takes the report, line by line
     * @return the findings, with those first that tell most; the stream may be very long
     * @throws CoreException with a message for the user
     */
    Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException;
}
