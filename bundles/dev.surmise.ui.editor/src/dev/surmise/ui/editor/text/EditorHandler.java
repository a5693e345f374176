package dev.surmise.ui.editor.text;

import dev.surmise.ui.SpecEditors;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;

/** A command that works on the active specification editor. */
public abstract class EditorHandler extends AbstractHandler {
    protected abstract void run(ITextEditor editor) throws BadLocationException;

    @Override
    public final Object execute(ExecutionEvent event) throws ExecutionException {
        Optional<ITextEditor> editor = SpecEditors.of(HandlerUtil.getActiveEditor(event));
        try {
            if (editor.isPresent()) {
                run(editor.get());
            }
            return null;
        } catch (BadLocationException e) {
            throw new ExecutionException("The selection is outside the text.", e);
        }
    }
}
