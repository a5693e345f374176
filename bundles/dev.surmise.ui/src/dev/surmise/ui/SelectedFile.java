package dev.surmise.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.handlers.HandlerUtil;

/** Finds the file that a command is run on in an explorer. */
public final class SelectedFile {
    private SelectedFile() {}

    /** Empty unless just one file is selected, and has one of the extensions. */
    public static Optional<IFile> of(ExecutionEvent event, String... extensions) {
        IStructuredSelection selection = HandlerUtil.getCurrentStructuredSelection(event);
        return selection.size() == 1
                        && Adapters.adapt(selection.getFirstElement(), IResource.class) instanceof IFile file
                        && List.of(extensions).contains(String.valueOf(file.getFileExtension()))
                ? Optional.of(file)
                : Optional.empty();
    }
}
