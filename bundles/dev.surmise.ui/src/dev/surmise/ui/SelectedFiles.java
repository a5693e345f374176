package dev.surmise.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;

/** Finds the files that a command is run on. */
public final class SelectedFiles {
    private SelectedFiles() {}

    /** Empty unless just one file is selected in an explorer, and has one of the extensions. */
    public static Optional<IFile> one(ExecutionEvent event, String... extensions) {
        IStructuredSelection selection = HandlerUtil.getCurrentStructuredSelection(event);
        return selection.size() == 1
                        && Adapters.adapt(selection.getFirstElement(), IResource.class) instanceof IFile file
                        && List.of(extensions).contains(String.valueOf(file.getFileExtension()))
                ? Optional.of(file)
                : Optional.empty();
    }

    /** The active editor's file, or else the files that are selected in a view. */
    public static List<IFile> all(ExecutionEvent event) {
        List<?> elements = HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? List.of(editor.getEditorInput())
                : HandlerUtil.getCurrentStructuredSelection(event).toList();
        return elements.stream()
                .map(it -> Adapters.adapt(it, IResource.class))
                .filter(IFile.class::isInstance)
                .map(IFile.class::cast)
                .toList();
    }
}
