package dev.surmise.ui.testgen.view;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.ui.Failures;
import dev.surmise.ui.report.Place;
import dev.surmise.ui.testgen.run.Stage;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IType;

/** Marks the lines with branches that were not reached. A marker moves with its line as the file is edited. */
final class UnreachedMarkers {
    private static final String TYPE = "dev.surmise.ui.testgen.unreached";

    private UnreachedMarkers() {}

    static void replace(List<Stage> classes) {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        try {
            workspace.run(monitor -> mark(classes), null, IWorkspace.AVOID_UPDATE, null);
        } catch (CoreException e) {
            Failures.unexpected("The branches that were not reached could not be marked.", e);
        }
    }

    static String describe(Coverage.Line line) {
        return (line.branches() - line.coveredBranches()) + " of " + line.branches() + " branches not reached";
    }

    /** Where the line is by now. */
    static Place place(Stage.Done done, Coverage.Line line) {
        IType type = done.subject().type();
        return () -> Place.of(type, line.method(), done.sources().linesNow(type).applyAsInt(line.number()))
                .open();
    }

    private static void mark(List<Stage> classes) throws CoreException {
        ResourcesPlugin.getWorkspace().getRoot().deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
        for (Stage stage : classes) {
            IType type = stage.subject().type();
            if (stage instanceof Stage.Done done
                    && !type.isBinary()
                    && type.getResource().exists()) {
                IntUnaryOperator now = done.sources().linesNow(type);
                for (Coverage.Line line : TestReport.gaps(done.outcome()).stream()
                        .flatMap(it -> it.lines().stream())
                        .toList()) {
                    if (line.number() > 0) {
                        type.getResource()
                                .createMarker(
                                        TYPE,
                                        Map.of(
                                                IMarker.LINE_NUMBER,
                                                now.applyAsInt(line.number()),
                                                IMarker.MESSAGE,
                                                describe(line) + " by the generated tests"));
                    }
                }
            }
        }
    }
}
