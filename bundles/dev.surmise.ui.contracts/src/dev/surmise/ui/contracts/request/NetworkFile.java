package dev.surmise.ui.contracts.request;

import dev.surmise.ui.change.FolderChange;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;

/**
 * Where a trained network goes.
 *
 * @param stamp that of the file which the user has agreed to replace, if any
 */
public record NetworkFile(IFile file, long stamp) {
    public static NetworkFile of(IFile file) throws CoreException {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        return new NetworkFile(file, file.getModificationStamp());
    }

    /** If the file was made or changed in the meantime, it stays, and the network goes beside it. */
    public IFile save(String text) throws CoreException {
        IFile target = file;
        if (!equals(of(file))) {
            for (int number = 2; of(target).stamp() != IResource.NULL_STAMP; number++) {
                target = file.getParent().getFile(IPath.forPosix(number + "-" + file.getName()));
            }
        }
        FolderChange.createAll(target.getParent());
        target.write(text.getBytes(StandardCharsets.UTF_8), false, false, true, null);
        return target;
    }
}
