package dev.surmise.ui.diagram.internal;

import dev.surmise.ui.SpecEditors;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.custom.CaretListener;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.texteditor.ITextEditor;

/** Watches the specification editor that was last on top. */
final class EditorWatch implements IPartListener2, IDocumentListener {
    /** What the editor can tell. */
    interface Listener {
        void editorChanged();

        void textChanged();

        void caretMoved();
    }

    private final IWorkbenchPage page;
    private final Listener listener;
    private Optional<ITextEditor> editor = Optional.empty();
    private Runnable detach = () -> {};

    EditorWatch(IWorkbenchPage page, Listener listener) {
        this.page = page;
        this.listener = listener;
    }

    void start() {
        page.addPartListener(this);
        SpecEditors.of(page.getActiveEditor()).ifPresent(this::follow);
    }

    void stop() {
        page.removePartListener(this);
        detach.run();
    }

    Optional<ITextEditor> editor() {
        return editor;
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        SpecEditors.of(part.getPart(false))
                .filter(it -> !editor.equals(Optional.of(it)))
                .ifPresent(this::follow);
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
        partActivated(part);
    }

    @Override
    public void partInputChanged(IWorkbenchPartReference part) {
        partClosed(part);
        partActivated(part);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        if (part.getPart(false) instanceof IEditorPart closed
                && editor.isPresent()
                && editor.get() == closed.getAdapter(ITextEditor.class)) {
            detach.run();
            detach = () -> {};
            editor = Optional.empty();
            listener.editorChanged();
        }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        // Only the result matters.
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        listener.textChanged();
    }

    private void follow(ITextEditor next) {
        IDocument document = SpecEditors.document(next);
        if (document == null || !(next.getAdapter(Control.class) instanceof StyledText text)) {
            return;
        }
        detach.run();
        CaretListener caret = event -> listener.caretMoved();
        document.addDocumentListener(this);
        text.addCaretListener(caret);
        detach = () -> {
            document.removeDocumentListener(this);
            if (!text.isDisposed()) {
                text.removeCaretListener(caret);
            }
        };
        editor = Optional.of(next);
        listener.editorChanged();
    }
}
