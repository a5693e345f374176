package dev.surmise.ui.testgen.view;

import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.ui.Failures;
import dev.surmise.ui.report.Place;
import dev.surmise.ui.testgen.run.Stage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IType;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;

/** Marks the lines with branches that were not reached. A marker moves with its line as the file is edited. */
final class UnreachedMarkers {
    private static final String TYPE = "dev.surmise.ui.testgen.unreached";
    private static final String FIRST_LINE = "dev.surmise.firstLine";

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

    /** Where the line's marker is by now, or else the line as it was when the tests were generated. */
    static Place place(IType type, Coverage.Line line) {
        return () -> {
            IEditorPart editor = Place.of(type, line.method(), line.number()).open();
            at(type, line.number()).ifPresent(marker -> IDE.gotoMarker(editor, marker));
            return editor;
        };
    }

    private static Optional<IMarker> at(IType type, int line) throws CoreException {
        return type.getResource() instanceof IFile file && !type.isBinary()
                ? Stream.of(file.findMarkers(TYPE, false, IResource.DEPTH_ZERO))
                        .filter(it -> it.getAttribute(FIRST_LINE, -1) == line)
                        .findFirst()
                : Optional.empty();
    }

    private static void mark(List<Stage> classes) throws CoreException {
        ResourcesPlugin.getWorkspace().getRoot().deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
        for (Stage stage : classes) {
            IType type = stage.subject().type();
            if (stage instanceof Stage.Done done
                    && !type.isBinary()
                    && type.getResource().exists()) {
                for (Coverage.Line line : TestReport.gaps(done.outcome()).stream()
                        .flatMap(it -> it.lines().stream())
                        .toList()) {
                    if (line.number() > 0) {
                        type.getResource()
                                .createMarker(
                                        TYPE,
                                        Map.of(
                                                IMarker.LINE_NUMBER,
                                                line.number(),
                                                FIRST_LINE,
                                                line.number(),
                                                IMarker.MESSAGE,
                                                describe(line) + " by the generated tests"));
                    }
                }
            }
        }
    }
}
