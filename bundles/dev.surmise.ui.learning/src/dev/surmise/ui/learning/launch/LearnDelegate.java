package dev.surmise.ui.learning.launch;

import dev.surmise.lang.AutomatonBlock;
import dev.surmise.timed.learning.Task;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.learning.view.LearningView;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;

/** Launches a learning run, after Eclipse has saved and built the specification's project. */
public final class LearnDelegate extends LaunchConfigurationDelegate {
    @Override
    public void launch(ILaunchConfiguration stored, String mode, ILaunch launch, IProgressMonitor monitor) {
        try {
            LearnConfiguration configuration = new LearnConfiguration(stored);
            AutomatonBlock block = configuration.block();
            LearnProcess process = new LearnProcess(launch, "Learning " + block.name());
            process.follow(LearningRun.start(
                    configuration.subject(block),
                    new Task(block.name(), block.automaton(), block.scenarios()),
                    process::ended));
            LearningView.reveal();
        } catch (CoreException refusal) {
            // Thrown from here, a slip in the user's file would land in the Error Log.
            DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
            Failures.tell("Cannot Learn", refusal.getMessage());
        }
    }

    @Override
    protected IProject[] getBuildOrder(ILaunchConfiguration configuration, String mode) throws CoreException {
        IResource file = ResourcesPlugin.getWorkspace()
                .getRoot()
                .findMember(Field.FILE.text(configuration).strip());
        return file instanceof IFile
                ? computeReferencedBuildOrder(new IProject[] {file.getProject()})
                : new IProject[0];
    }

    @Override
    protected IProject[] getProjectsForProblemSearch(ILaunchConfiguration configuration, String mode)
            throws CoreException {
        return getBuildOrder(configuration, mode);
    }

    /** A mistake in some other specification does not keep the code from running. */
    @Override
    protected boolean isLaunchProblem(IMarker marker) throws CoreException {
        return super.isLaunchProblem(marker)
                && !SpecEditors.EXTENSION.equals(marker.getResource().getFileExtension());
    }
}
