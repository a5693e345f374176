package dev.surmise.ui.learning.launch;

import dev.surmise.lang.AutomatonBlock;
import dev.surmise.lang.Specifications;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.WorkspaceFiles;
import dev.surmise.ui.learning.run.Saving;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;

/** Launches that begin with a log or a saved run, and must find their specification. */
public final class FileLaunches {
    private FileLaunches() {}

    /** Learns into the specification that is named like the log. If there is none, an empty one is made. */
    static void learnFromLog(IFile log) {
        try {
            String name = log.getFullPath().removeFileExtension().lastSegment();
            IFile spec = log.getParent().getFile(IPath.fromPortableString(name + "." + SpecEditors.EXTENSION));
            spec.refreshLocal(IResource.DEPTH_ZERO, null);
            if (!spec.exists()) {
                String empty =
                        Specifications.print(new AutomatonBlock(name, Optional.empty(), Optional.empty(), List.of()));
                spec.create(empty.getBytes(StandardCharsets.UTF_8), false, false, null);
            }
            IDE.openEditor(PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage(), spec);
            ILaunchConfiguration stored = LearnConfiguration.of(
                    LearnConfiguration.TYPE,
                    "Learn from " + log.getName(),
                    spec,
                    Field.LOG,
                    log.getFullPath().toString());
            DebugUITools.launch(stored, ILaunchManager.RUN_MODE);
        } catch (CoreException e) {
            Failures.tell("Cannot Learn", e.getMessage());
        }
    }

    /** Resumes with the automaton's own launch configuration, which stays as it is. */
    public static void resume(IFile saved) {
        Job.create("Reading " + saved.getName(), (ICoreRunnable) monitor -> {
                    try {
                        ILaunchConfiguration resuming = resuming(saved);
                        PlatformUI.getWorkbench()
                                .getDisplay()
                                .asyncExec(() -> DebugUITools.launch(resuming, ILaunchManager.RUN_MODE));
                    } catch (CoreException e) {
                        Failures.tell("Cannot Resume", e.getMessage());
                    }
                })
                .schedule();
    }

    /** Parses the saved run and the project's specifications, so it is not for the UI thread. */
    private static ILaunchConfiguration resuming(IFile saved) throws CoreException {
        String name = Saving.read(saved).run().best().name();
        ILaunchConfiguration usual = LearnConfiguration.of(specOf(name, saved), name);
        ILaunchConfigurationWorkingCopy resuming = usual.copy(usual.getName() + " from " + saved.getName());
        Field.SAVED_RUN.set(resuming, saved.getFullPath().toString());
        return resuming;
    }

    /** The only one with this automaton in the saved run's folder, or else in its project. */
    private static IFile specOf(String automaton, IFile saved) throws CoreException {
        List<IFile> specs = new ArrayList<>();
        for (IFile spec : WorkspaceFiles.withExtension(saved.getProject(), SpecEditors.EXTENSION)) {
            if (SpecText.of(spec.readString()).automata().stream()
                    .anyMatch(it -> it.name().equals(automaton))) {
                specs.add(spec);
            }
        }
        List<IFile> beside = specs.stream()
                .filter(spec -> spec.getParent().equals(saved.getParent()))
                .toList();
        List<IFile> nearest = beside.isEmpty() ? specs : beside;
        if (nearest.size() != 1) {
            throw Failures.refusal(saved.getName() + " is a run of " + automaton + ", but "
                    + (nearest.isEmpty() ? "no specification in its project has" : "several specifications have")
                    + " that automaton. Name the run in a launch configuration of the right one.");
        }
        return nearest.get(0);
    }
}
