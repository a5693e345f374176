package dev.surmise.ui.debug;

import dev.surmise.timed.automata.Scenario;
import dev.surmise.ui.Failures;
import dev.surmise.ui.debug.internal.Request;
import dev.surmise.worker.SystemSource;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.ide.IDE;

/** Replays runs under the debugger. */
public final class Replays {
    private Replays() {}

    /**
     * Saves and builds, and then replays the scenario in the background, with its steps in the Console. An adapter
     * stops at breakpoints. Call it on the UI thread.
     */
    public static void debug(IFile spec, String automatonName, SystemSource system, Scenario scenario) {
        if (!IDE.saveAllEditors(new IResource[] {spec.getProject()}, false)) {
            return;
        }
        try {
            ILaunchConfiguration configuration = new Request(spec, system, scenario).configuration(automatonName);
            DebugUITools.launch(configuration, ILaunchManager.DEBUG_MODE);
        } catch (CoreException e) {
            Failures.unexpected("The replay could not be started.", e);
        }
    }
}
