package dev.surmise.ui.debug.internal;

import java.io.IOException;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.debug.core.JDIDebugModel;

/** Starts a replay, once the platform has built its project. */
public final class ReplayDelegate extends LaunchConfigurationDelegate {
    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        Request request = Request.of(configuration);
        // Swapped-in code would not be rewritten, and so would read the real clock.
        launch.setAttribute(JDIDebugModel.DISABLE_HCR_LAUNCH_ATTRIBUTE, "true");
        try {
            Transcript transcript = new Transcript();
            IProcess process =
                    DebugPlugin.newProcess(launch, transcript, request.spec().getName());
            Thread thread = new Thread(new Session(request, process, transcript), "Surmise replay");
            thread.setDaemon(true);
            thread.start();
        } catch (IOException e) {
            throw new CoreException(Status.error("The replay could not get a console.", e));
        }
    }

    @Override
    protected IProject[] getBuildOrder(ILaunchConfiguration configuration, String mode) throws CoreException {
        return computeReferencedBuildOrder(
                new IProject[] {Request.of(configuration).spec().getProject()});
    }

    @Override
    protected IProject[] getProjectsForProblemSearch(ILaunchConfiguration configuration, String mode)
            throws CoreException {
        return getBuildOrder(configuration, mode);
    }

    /** A specification with a problem is a reason to debug, and none to hold back. */
    @Override
    protected boolean isLaunchProblem(IMarker problem) throws CoreException {
        return super.isLaunchProblem(problem) && problem.isSubtypeOf(IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER);
    }
}
