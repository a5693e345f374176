package dev.surmise.ui.infer.run;

import dev.surmise.ui.report.ConsoleJob;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;

/** Checks traces in the background, and keeps a marker on each line that breaks the automaton. */
public final class CheckTracesJob extends ConsoleJob {
    public static final String REFUSED = "Cannot Check the Traces";

    private static final String MARKER = "dev.surmise.ui.infer.breach";
    private static final String OWNER = "dev.surmise.automaton";
    private static final int MOST_MARKERS = 1000;
    private static final int LONGEST_MESSAGE = 2000;

    private final Check check;
    private final String owner;

    public CheckTracesJob(IFile spec, Check check) {
        super(
                "Checking " + check.title() + " against " + check.automaton(),
                InferJob.FAMILY,
                "Surmise Check",
                REFUSED,
                spec);
        this.check = check;
        owner = spec.getFullPath() + " " + check.key();
    }

    @Override
    protected void work(IProgressMonitor monitor, Consumer<String> report) throws CoreException {
        List<Check.Finding> findings =
                check.run(monitor, report).limit(MOST_MARKERS + 1).toList();
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
        if (findings.size() > MOST_MARKERS) {
            report.accept("Only " + MOST_MARKERS + " of them have markers.");
        }
        ResourcesPlugin.getWorkspace()
                .run(
                        (ICoreRunnable) unused -> mark(findings.stream()
                                .limit(MOST_MARKERS)
                                .filter(it -> it.file().exists())
                                .toList()),
                        null,
                        IWorkspace.AVOID_UPDATE,
                        null);
    }

    /** The markers of other automata stay. */
    private void mark(List<Check.Finding> findings) throws CoreException {
        for (IResource place : check.scope().stream().filter(IResource::exists).toList()) {
            for (IMarker marker : place.findMarkers(MARKER, false, IResource.DEPTH_INFINITE)) {
                if (marker.getAttribute(OWNER, "").equals(owner)) {
                    marker.delete();
                }
            }
        }
        for (Check.Finding finding : findings) {
            String message = finding.message();
            finding.file()
                    .createMarker(
                            MARKER,
                            Map.of(
                                    IMarker.SEVERITY,
                                    IMarker.SEVERITY_ERROR,
                                    IMarker.MESSAGE,
                                    message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)),
                                    IMarker.LINE_NUMBER,
                                    finding.line(),
                                    OWNER,
                                    owner));
        }
    }
}
