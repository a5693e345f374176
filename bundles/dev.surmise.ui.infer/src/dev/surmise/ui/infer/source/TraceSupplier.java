package dev.surmise.ui.infer.source;

import dev.surmise.traces.samples.Sample;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Where the traces for an inference come from. */
public interface TraceSupplier {
    /** Such as "calls.csv", for the job's name and the report. */
    String title();

    /**
     * @param remarks takes what the user should know about the traces
     * @throws CoreException with a message for the user
     */
    Sample read(IProgressMonitor monitor, Consumer<String> remarks) throws CoreException;
}
