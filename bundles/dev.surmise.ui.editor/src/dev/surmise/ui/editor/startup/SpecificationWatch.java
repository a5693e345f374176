package dev.surmise.ui.editor.startup;

import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.editor.problems.SavedProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IStartup;

/**
 * Looks out for specifications by their file names, so that projects need no nature. Until it meets one it is the only
 * class of Surmise that is loaded: the manifest exempts this package from starting the bundle.
 */
public final class SpecificationWatch implements IStartup {
    private static final String SUFFIX = "." + SpecEditors.EXTENSION;
    private static final int RELEVANT =
            IResourceDelta.CONTENT | IResourceDelta.REPLACED | IResourceDelta.ENCODING | IResourceDelta.DERIVED_CHANGED;

    private SavedProblems problems;

    @Override
    public void earlyStartup() {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        workspace.addResourceChangeListener(
                event -> check(changedIn(event.getDelta()).toList()), IResourceChangeEvent.POST_CHANGE);
        List<IFile> files = new ArrayList<>();
        try {
            workspace
                    .getRoot()
                    .accept(
                            proxy -> {
                                if (proxy.getType() == IResource.FILE
                                        && proxy.getName().endsWith(SUFFIX)) {
                                    files.add((IFile) proxy.requestResource());
                                }
                                return true;
                            },
                            IResource.NONE);
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
        check(files);
    }

    private static Stream<IFile> changedIn(IResourceDelta delta) {
        if (delta.getResource() instanceof IFile file) {
            boolean changed = delta.getKind() == IResourceDelta.ADDED || (delta.getFlags() & RELEVANT) != 0;
            return changed && file.getName().endsWith(SUFFIX) ? Stream.of(file) : Stream.empty();
        }
        return Stream.of(delta.getAffectedChildren()).flatMap(SpecificationWatch::changedIn);
    }

    private synchronized void check(List<IFile> files) {
        if (!files.isEmpty()) {
            if (problems == null) {
                problems = new SavedProblems();
            }
            problems.check(files);
        }
    }
}
