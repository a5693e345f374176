package dev.surmise.ui.infer.run;

import dev.surmise.ui.SpecEditors;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.dialogs.ContainerGenerator;

/**
 * The file for the result.
 *
 * @param stamp the version of it that the user has agreed to replace
 */
public record Target(IFile file, long stamp) {
    /** The file as it is now, which may be not there at all. */
    public static Target of(IFile file) {
        return new Target(file, file.getModificationStamp());
    }

    /** The name for the machine in it. */
    String name() {
        return file.getFullPath().removeFileExtension().lastSegment();
    }

    /** Returns the file that got the text. That is a new one beside this, if this has changed during the run. */
    IFile write(String text) throws CoreException {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        IFile written = isAsAgreed() ? file : sibling();
        new ContainerGenerator(written.getParent().getFullPath()).generateContainer(null);
        var bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        if (written.exists()) {
            written.setContents(bytes, IResource.KEEP_HISTORY, null);
        } else {
            written.create(bytes, IResource.NONE, null);
        }
        return written;
    }

    private boolean isAsAgreed() {
        ITextFileBuffer open = ITextFileBufferManager.DEFAULT.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        return (open == null || !open.isDirty()) && (!file.exists() || file.getModificationStamp() == stamp);
    }

    private IFile sibling() {
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> IPath.fromOSString(name() + number + "." + SpecEditors.EXTENSION))
                .map(file.getParent()::getFile)
                .filter(it -> !it.exists() && !it.getLocation().toFile().exists())
                .findFirst()
                .orElseThrow();
    }
}
