package dev.surmise.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;

/** Finds and reads the logs, saved runs and specifications of the workspace. */
public final class WorkspaceFiles {
    private WorkspaceFiles() {}

    /** Leaves out what a build has copied. */
    public static List<IFile> withExtension(IContainer container, String extension) throws CoreException {
        List<IFile> files = new ArrayList<>();
        container.accept(
                proxy -> {
                    if (proxy.getType() == IResource.FILE
                            && !proxy.isDerived()
                            && proxy.getName().endsWith("." + extension)) {
                        files.add((IFile) proxy.requestResource());
                    }
                    return !proxy.isDerived();
                },
                IResource.NONE);
        return files;
    }

    public static String text(IFile file, int mostMegabytes) throws CoreException {
        if (file.getLocation() != null && file.getLocation().toFile().length() > mostMegabytes * 1_000_000L) {
            throw Failures.refusal(file.getName() + " is larger than the limit of " + mostMegabytes + " MB.");
        }
        return file.readString();
    }

    /** Where it is on the disk. It has no place once its project is deleted. */
    public static Path location(IResource resource) throws CoreException {
        IPath location = resource.getLocation();
        if (location == null) {
            throw Failures.refusal(resource.getFullPath() + " is not in an open project on this disk.");
        }
        return location.toPath();
    }
}
