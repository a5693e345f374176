package dev.surmise.ui.report;

import java.util.function.Predicate;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;

/** A job on one project. It stops when that is closed or deleted, so that none of the project's code runs on. */
public abstract class ProjectJob extends Job {
    private final Object family;
    private volatile boolean superseded;

    protected ProjectJob(String name, Object family, IProject project) {
        super(name);
        this.family = family;
        IResourceChangeListener stopper = event -> {
            if (project.equals(event.getResource())) {
                cancel();
            }
        };
        addJobChangeListener(new JobChangeAdapter() {
            @Override
            public void scheduled(IJobChangeEvent event) {
                project.getWorkspace()
                        .addResourceChangeListener(
                                stopper, IResourceChangeEvent.PRE_CLOSE | IResourceChangeEvent.PRE_DELETE);
            }

            @Override
            public void done(IJobChangeEvent event) {
                project.getWorkspace().removeResourceChangeListener(stopper);
            }
        });
    }

    @Override
    public final boolean belongsTo(Object wanted) {
        return family.equals(wanted);
    }

    /** Cancels those of its family whose place it takes. */
    protected final void supersede(Predicate<ProjectJob> replaced) {
        for (Job job : getJobManager().find(family)) {
            if (job instanceof ProjectJob other && replaced.test(other)) {
                other.superseded = true;
                other.cancel();
            }
        }
    }

    /** Whether a later job has taken over, so that this one must leave nothing behind. */
    protected final boolean isSuperseded() {
        return superseded;
    }
}
