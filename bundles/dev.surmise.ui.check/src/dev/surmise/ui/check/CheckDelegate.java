package dev.surmise.ui.check;

import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecLaunchDelegate;
import dev.surmise.ui.learning.launch.Field;
import dev.surmise.ui.learning.launch.LearnConfiguration;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;

/** Launches a check, after Eclipse has saved and built the specification's project. */
public final class CheckDelegate extends SpecLaunchDelegate {
    static final String TYPE = "dev.surmise.ui.check.launch";

    @Override
    public void launch(ILaunchConfiguration stored, String mode, ILaunch launch, IProgressMonitor monitor) {
        // The job shows the progress. Without a process, the launch would look as if it ran for ever.
        DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
        try {
            LearnConfiguration configuration = new LearnConfiguration(stored);
            Optional<String> block = Optional.of(Field.BLOCK.text(stored)).filter(it -> !it.isEmpty());
            new CheckJob(configuration.file(), block, configuration.settings(), configuration.answerTimeout()).start();
        } catch (CoreException refusal) {
            Failures.tell(CheckShortcut.REFUSED, refusal.getMessage());
        }
    }

    @Override
    protected Optional<IFile> spec(ILaunchConfiguration configuration) throws CoreException {
        return new LearnConfiguration(configuration).existingFile();
    }
}
