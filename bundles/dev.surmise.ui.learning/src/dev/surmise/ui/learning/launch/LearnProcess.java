package dev.surmise.ui.learning.launch;

import dev.surmise.ui.learning.run.LearningRun;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamsProxy;

/** Shows a run in the Debug view, where Terminate cancels it. */
final class LearnProcess extends PlatformObject implements IProcess {
    private final ILaunch launch;
    private final String label;
    private final Map<String, String> attributes = Collections.synchronizedMap(new HashMap<>());
    private volatile Optional<LearningRun> run = Optional.empty();
    private volatile boolean terminated;

    LearnProcess(ILaunch launch, String label) {
        this.launch = launch;
        this.label = label;
    }

    synchronized void follow(LearningRun started) {
        run = terminated ? Optional.empty() : Optional.of(started);
        launch.addProcess(this);
    }

    /** Eclipse keeps ended launches, and they should not keep all rounds alive. */
    synchronized void ended() {
        terminated = true;
        run = Optional.empty();
        DebugPlugin.getDefault().fireDebugEventSet(new DebugEvent[] {new DebugEvent(this, DebugEvent.TERMINATE)});
    }

    @Override
    public boolean canTerminate() {
        return !terminated;
    }

    @Override
    public boolean isTerminated() {
        return terminated;
    }

    @Override
    public void terminate() {
        run.ifPresent(LearningRun::cancel);
    }

    @Override
    public String getLabel() {
        return label;
    }

    @Override
    public ILaunch getLaunch() {
        return launch;
    }

    @Override
    public IStreamsProxy getStreamsProxy() {
        return null;
    }

    @Override
    public void setAttribute(String key, String value) {
        attributes.put(key, value);
    }

    @Override
    public String getAttribute(String key) {
        return attributes.get(key);
    }

    @Override
    public int getExitValue() {
        return 0;
    }
}
