package dev.surmise.ui;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IBuildConfiguration;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.core.IType;
import org.eclipse.ui.ide.IDE;

/** Compiles a project before its code is run. Eclipse compiles a method with errors into one that throws. */
public final class Builds {
    private Builds() {}

    /** Also builds the projects that it needs. */
    public static void build(IProject project, IProgressMonitor monitor) throws CoreException {
        monitor.subTask("Building " + project.getName());
        project.getWorkspace()
                .build(
                        new IBuildConfiguration[] {project.getActiveBuildConfig()},
                        IncrementalProjectBuilder.INCREMENTAL_BUILD,
                        true,
                        monitor.slice(0));
    }

    /** Asks about the unsaved files of the project, and of those that it uses. False if the user cancels. */
    public static boolean saveEditors(IProject project) throws CoreException {
        return IDE.saveAllEditors(
                Stream.concat(Stream.of(project), Stream.of(project.getReferencedProjects()))
                        .toArray(IResource[]::new),
                true);
    }

    /** JDT marks the project itself when it has given up, and the class files are then stale or gone. */
    public static void requireBuilt(IProject project) throws CoreException {
        for (IMarker marker :
                project.findMarkers(IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER, true, IResource.DEPTH_ZERO)) {
            if (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
                throw Failures.refusal(marker.getAttribute(IMarker.MESSAGE, "The project cannot be built") + ".");
            }
        }
    }

    public static boolean hasErrors(IResource resource) throws CoreException {
        return resource.findMaxProblemSeverity(
                        IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER, true, IResource.DEPTH_INFINITE)
                == IMarker.SEVERITY_ERROR;
    }

    /** Why the class cannot be run, if its file has errors. */
    public static Optional<String> obstacle(IType type) throws CoreException {
        return !type.isBinary() && hasErrors(type.getResource())
                ? Optional.of(type.getResource().getName() + " has compile errors. Mend them first.")
                : Optional.empty();
    }
}
