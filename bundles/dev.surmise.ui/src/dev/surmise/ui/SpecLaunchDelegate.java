package dev.surmise.ui;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.eclipse.jdt.core.IJavaModelMarker;

/** A launch about one specification. Before it, Eclipse builds that file's project and asks about its Java errors. */
public abstract class SpecLaunchDelegate extends LaunchConfigurationDelegate {
    /** Empty if the configuration names no file that exists. */
    protected abstract Optional<IFile> spec(ILaunchConfiguration configuration) throws CoreException;

    @Override
    protected final IProject[] getBuildOrder(ILaunchConfiguration configuration, String mode) throws CoreException {
        return computeReferencedBuildOrder(
                spec(configuration).stream().map(IFile::getProject).toArray(IProject[]::new));
    }

    @Override
    protected final IProject[] getProjectsForProblemSearch(ILaunchConfiguration configuration, String mode)
            throws CoreException {
        return getBuildOrder(configuration, mode);
    }

    /** A mistake in some specification does not keep the code from running. */
    @Override
    protected final boolean isLaunchProblem(IMarker problem) throws CoreException {
        return super.isLaunchProblem(problem) && problem.isSubtypeOf(IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER);
    }
}
