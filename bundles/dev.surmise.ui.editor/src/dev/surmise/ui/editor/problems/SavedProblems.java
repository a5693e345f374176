package dev.surmise.ui.editor.problems;

import dev.surmise.lang.editing.SpecText;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.MultiStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.ElementChangedEvent;
import org.eclipse.jdt.core.JavaCore;

/** Checks saved specifications, open or not, when they change and when their system classes come or go. */
public final class SavedProblems extends Job {
    private record Checked(SystemClasses classes, List<Finding> missing) {}

    private final Set<IFile> changed = ConcurrentHashMap.newKeySet();
    private final Map<IFile, Checked> checked = new HashMap<>();

    public SavedProblems() {
        super("Checking Surmise specifications");
        setPriority(BUILD);
        JavaCore.addElementChangedListener(event -> schedule(), ElementChangedEvent.POST_CHANGE);
    }

    public void check(Collection<IFile> files) {
        changed.addAll(files);
        schedule();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        MultiStatus failures = new MultiStatus(SavedProblems.class, 0, "Some specifications could not be checked.");
        Set<IFile> files = new HashSet<>(changed);
        files.addAll(checked.keySet());
        for (IFile file : files) {
            try {
                if (changed.remove(file) || !file.exists() || classesChanged(file, monitor)) {
                    mark(file, monitor);
                }
            } catch (OperationCanceledException e) {
                changed.add(file);
                return Status.CANCEL_STATUS;
            } catch (CoreException e) {
                // A file may be deleted, or its project closed, at any moment.
                if (file.exists() && e.getStatus().getCode() != IResourceStatus.RESOURCE_NOT_FOUND) {
                    failures.add(Status.warning(file.getFullPath() + " could not be checked.", e));
                }
            }
        }
        return failures;
    }

    private boolean classesChanged(IFile file, IProgressMonitor monitor) throws CoreException {
        Checked last = checked.get(file);
        return !last.classes().missingIn(file.getProject(), monitor).equals(last.missing());
    }

    private void mark(IFile file, IProgressMonitor monitor) throws CoreException {
        checked.remove(file);
        if (!file.exists()) {
            return;
        }
        // A build's copy of a specification would list each problem twice.
        if (file.isDerived(IResource.CHECK_ANCESTORS)) {
            Markers.replace(file, "", List.of());
            return;
        }
        // The editor does not count a byte-order mark.
        String text = file.readString().replaceFirst("^\uFEFF", "");
        SpecText spec = SpecText.of(text);
        List<Finding> findings = Finding.in(spec, monitor);
        SystemClasses classes = SystemClasses.of(spec);
        List<Finding> missing = classes.missingIn(file.getProject(), monitor);
        if (monitor.isCanceled()) {
            throw new OperationCanceledException();
        }
        findings.addAll(missing);
        Markers.replace(file, text, findings);
        checked.put(file, new Checked(classes, missing));
    }
}
