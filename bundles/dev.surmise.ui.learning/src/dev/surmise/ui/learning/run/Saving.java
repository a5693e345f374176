package dev.surmise.ui.learning.run;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.learning.SavedRun;
import dev.surmise.timed.learning.Task;
import dev.surmise.timed.saving.Autosave;
import dev.surmise.timed.saving.RunFile;
import dev.surmise.ui.Failures;
import dev.surmise.ui.WorkspaceFiles;
import dev.surmise.ui.change.NewFileChange;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/** Keeps a run in the file that the user has chosen. Only the learner's thread may look at a run that is under way. */
public final class Saving {
    public static final String EXTENSION = "run";

    private static final String REFUSED = "Cannot Save the Run";

    private volatile Optional<IFile> file;
    private volatile boolean asked;
    private volatile boolean possible;
    private Optional<Autosave> autosave = Optional.empty();
    private volatile Optional<Supplier<SavedRun>> state = Optional.empty();
    private Optional<RunFile.Content> ended = Optional.empty();
    private String stamp = "";

    Saving(Optional<IFile> file) {
        this.file = file;
    }

    public static RunFile.Content read(IFile file) throws CoreException {
        try {
            return RunFile.read(WorkspaceFiles.text(file, RunFile.MOST_MEGABYTES));
        } catch (BadInputException e) {
            throw Failures.refusal(file, e);
        }
    }

    public Optional<IFile> file() {
        return file;
    }

    /** Whether the system has been started, so that there is something to save. */
    public boolean isPossible() {
        return possible;
    }

    /** Saves the run there as soon as it can, and keeps the file up to date from then on. */
    public void saveTo(IFile chosen) {
        file = Optional.of(chosen);
        asked = true;
        Job.create("Saving " + chosen.getName(), (ICoreRunnable) monitor -> saveIfEnded())
                .schedule();
    }

    boolean hasWorkWhilePaused() {
        return asked && state.isPresent();
    }

    /** The task with what the file holds, so that saving it again loses nothing. */
    synchronized Task begin(Task task, String code) throws CoreException {
        Task whole = task;
        if (file.isPresent() && ended.isPresent()) {
            whole = new Task(
                    task.name(),
                    task.start(),
                    task.scenarios(),
                    task.guess(),
                    task.log(),
                    Optional.of(ended.get().forCode(code)));
        } else if (file.isPresent() && !asked && NewFileChange.isTaken(file.get())) {
            file.get().refreshLocal(IResource.DEPTH_ZERO, null);
            whole = task.resuming(read(file.get()).forCode(code));
        }
        stamp = code;
        autosave = Optional.empty();
        return whole;
    }

    synchronized void checkpoint(Supplier<SavedRun> latest, boolean last) {
        possible = true;
        ended = last ? Optional.of(new RunFile.Content(latest.get(), stamp)) : Optional.empty();
        state = last ? Optional.empty() : Optional.of(latest);
        save(latest, stamp, last);
    }

    /** For the learner's thread, while it is paused. */
    synchronized void saveIfAsked() {
        if (asked) {
            state.ifPresent(latest -> save(latest, stamp, true));
        }
    }

    private synchronized void saveIfEnded() {
        ended.ifPresent(content -> save(content::run, content.code(), true));
    }

    private void save(Supplier<SavedRun> run, String code, boolean last) {
        boolean now = asked;
        asked = false;
        if (file.isEmpty()) {
            return;
        }
        IFile target = file.get();
        if (now || autosave.isEmpty()) {
            try {
                autosave = Optional.of(new Autosave(WorkspaceFiles.location(target), code));
            } catch (CoreException gone) {
                file = Optional.empty();
                Failures.tell(REFUSED, gone.getMessage());
                return;
            }
        }
        autosave.get().offer(run, now || last);
        if (now || last) {
            autosave.get()
                    .failure()
                    .ifPresent(
                            e -> Failures.tell(REFUSED, target.getName() + " could not be written: " + e.getMessage()));
            Job.createSystem("Refreshing " + target.getName(), (ICoreRunnable)
                            monitor -> target.refreshLocal(IResource.DEPTH_ZERO, monitor))
                    .schedule();
        }
    }
}
