package dev.surmise.ui.learning.launch;

import dev.surmise.lang.AutomatonBlock;
import dev.surmise.timed.learning.Task;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecLaunchDelegate;
import dev.surmise.ui.learning.run.LearningRun;
import dev.surmise.ui.learning.view.LearningView;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;

/** Launches a learning run, after Eclipse has saved and built the specification's project. */
public final class LearnDelegate extends SpecLaunchDelegate {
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
    protected Optional<IFile> spec(ILaunchConfiguration configuration) throws CoreException {
        return new LearnConfiguration(configuration).existingFile();
    }
}
