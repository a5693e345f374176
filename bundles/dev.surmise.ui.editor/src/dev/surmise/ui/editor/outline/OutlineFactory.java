package dev.surmise.ui.editor.outline;

import dev.surmise.ui.SpecEditors;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** Gives editors of specifications their page in the Outline view. */
public final class OutlineFactory implements IAdapterFactory {
    @Override
    public <T> T getAdapter(Object part, Class<T> type) {
        return SpecEditors.of((IWorkbenchPart) part)
                .filter(editor -> editor.getAdapter(ITextViewer.class) != null)
                .map(editor -> type.cast(new OutlinePage(editor)))
                .orElse(null);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IContentOutlinePage.class};
    }
}
