package dev.surmise.ui.infer;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;

/** What a command was run on. */
final class Selected {
    private Selected() {}

    /** The active editor's file, or else the files that are selected in a view. */
    static List<IFile> files(ExecutionEvent event) {
        List<?> elements = HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? List.of(editor.getEditorInput())
                : HandlerUtil.getCurrentStructuredSelection(event).toList();
        return elements.stream()
                .map(it -> Adapters.adapt(it, IResource.class))
                .filter(IFile.class::isInstance)
                .map(IFile.class::cast)
                .toList();
    }

    /** A class, its file or one of its members. */
    static Optional<IJavaElement> javaElement(ExecutionEvent event) {
        IJavaElement element = HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? JavaUI.getEditorInputTypeRoot(editor.getEditorInput())
                : Adapters.adapt(
                        HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IJavaElement.class);
        return Optional.ofNullable(element).filter(it -> it instanceof ITypeRoot || it instanceof IMember);
    }
}
