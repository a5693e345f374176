package dev.surmise.ui.debug.internal;

import dev.surmise.ui.SpecLaunchDelegate;
import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.jdt.debug.core.JDIDebugModel;

/** Starts a replay, once the platform has built its project. */
public final class ReplayDelegate extends SpecLaunchDelegate {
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
    protected Optional<IFile> spec(ILaunchConfiguration configuration) throws CoreException {
        return Optional.of(Request.of(configuration).spec());
    }
}
