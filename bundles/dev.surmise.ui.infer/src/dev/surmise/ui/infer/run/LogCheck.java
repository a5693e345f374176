package dev.surmise.ui.infer.run;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Holds logs against one automaton. */
public interface LogCheck {
    /** A line of a log at which a trace leaves the automaton. */
    record Finding(IFile log, int line, String message) {}

    String automaton();

    List<IFile> logs();

    /**
     * @param report takes the report, line by line
     * @return the findings, with those first that tell most; the stream may be very long
     * @throws CoreException with a message for the user
     */
    Stream<Finding> run(IProgressMonitor monitor, Consumer<String> report) throws CoreException;
}
