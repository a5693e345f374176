package dev.surmise.ui.editor;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.editor.completion.Sessions;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.ISourceViewerExtension4;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;

/** Turns our keys and menu items on in one editor. The Generic Editor has no hook for that but a reconciler. */
public final class EditorSetup implements IReconciler {
    @Override
    public void install(ITextViewer viewer) {
        // The page lists the editor only once it is built.
        Display.getCurrent()
                .asyncExec(() -> editorOf(viewer).ifPresent(editor -> {
                    // The site ends the activation when the editor closes.
                    editor.getSite().getService(IContextService.class).activateContext("dev.surmise.ui.editor.context");
                    HelpPage.EDITOR.attach(viewer.getTextWidget());
                    ((ISourceViewerExtension4) viewer)
                            .getContentAssistantFacade()
                            .addCompletionListener(new Sessions());
                }));
    }

    @Override
    public void uninstall() {}

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }

    private static Optional<IEditorPart> editorOf(ITextViewer viewer) {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()))
                .map(reference -> reference.getEditor(false))
                .filter(editor -> editor != null && editor.getAdapter(ITextViewer.class) == viewer)
                .findFirst();
    }
}
