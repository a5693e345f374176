package dev.surmise.ui.change;

import dev.surmise.ui.Failures;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ide.IDE;

/**
 * The file that a job writes at its end.
 *
 * @param stamp the version of it that the user has agreed to replace
 */
public record ResultFile(IFile file, long stamp) {
    /** The file as it is now, which may be not there at all. */
    public static ResultFile of(IFile file) throws CoreException {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        return new ResultFile(file, file.getModificationStamp());
    }

    /** Asks first if the file exists. Empty if the user wants to keep it. */
    public static Optional<ResultFile> agreeOn(IFile file, Shell shell) throws CoreException {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        return file.exists() && !mayReplace(file, shell) ? Optional.empty() : Optional.of(of(file));
    }

    /** The file's name without its extension. */
    public String name() {
        return file.getFullPath().removeFileExtension().lastSegment();
    }

    /** Returns the file that got the text. That is a new one beside this, if this has changed during the run. */
    public IFile write(String text) throws CoreException {
        AtomicReference<IFile> written = new AtomicReference<>();
        // Under the workspace's lock, nobody can save the file between the look at it and the writing.
        file.getWorkspace().run((ICoreRunnable) monitor -> written.set(writeNow(text)), null);
        return written.get();
    }

    /** Says where the result has gone. */
    public String describe(IFile written) {
        return "Wrote " + written.getFullPath()
                + (written.equals(file) ? "." : ", since " + file.getName() + " has changed during the run.");
    }

    private IFile writeNow(String text) throws CoreException {
        if (!file.getProject().isOpen()) {
            throw Failures.refusal(file.getProject().getName() + " is closed or gone.");
        }
        file.refreshLocal(IResource.DEPTH_ZERO, null);
        IFile target = isAsAgreed() ? file : sibling();
        FolderChange.createAll(target.getParent());
        target.write(text.getBytes(StandardCharsets.UTF_8), false, false, true, null);
        return target;
    }

    private boolean isAsAgreed() {
        ITextFileBuffer open = ITextFileBufferManager.DEFAULT.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        return (open == null || !open.isDirty()) && (!file.exists() || file.getModificationStamp() == stamp);
    }

    private IFile sibling() {
        String extension = file.getName().substring(name().length());
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> file.getParent().getFile(IPath.fromOSString(name() + number + extension)))
                .filter(it -> !NewFileChange.isTaken(it))
                .findFirst()
                .orElseThrow();
    }

    private static boolean mayReplace(IFile file, Shell shell) {
        String question =
                file.getFullPath() + " exists. Replace all of it?\n\nIts present text stays in the local history.";
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                shell,
                "Replace File",
                question,
                SWT.SHEET,
                "&Replace",
                IDialogConstants.CANCEL_LABEL);
        return answer == 0 && IDE.saveAllEditors(new IResource[] {file}, true);
    }
}
