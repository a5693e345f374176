package dev.surmise.ui.learning.view;

import dev.surmise.ui.editor.colouring.Colourer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A specification's text in a dialog, with the editor's colours, line numbers and Undo. */
final class SpecViewer {
    private SpecViewer() {}

    static SourceViewer create(Composite parent, String content) {
        CompositeRuler ruler = new CompositeRuler();
        LineNumberRulerColumn numbers = new LineNumberRulerColumn();
        numbers.setForeground(parent.getDisplay().getSystemColor(SWT.COLOR_DARK_GRAY));
        ruler.addDecorator(0, numbers);
        SourceViewer viewer = new SourceViewer(parent, ruler, SWT.H_SCROLL | SWT.V_SCROLL);
        viewer.configure(new SourceViewerConfiguration() {
            @Override
            public IPresentationReconciler getPresentationReconciler(ISourceViewer source) {
                return new Colourer();
            }
        });
        viewer.setDocument(new Document(content));
        StyledText text = viewer.getTextWidget();
        text.setFont(JFaceResources.getTextFont());
        ruler.setFont(JFaceResources.getTextFont());
        text.setLeftMargin(8);
        text.addListener(SWT.KeyDown, event -> undoOrRedo(viewer, event));
        return viewer;
    }

    /** Outside an editor, no handler serves these keys. */
    private static void undoOrRedo(SourceViewer viewer, Event event) {
        int keys = event.stateMask | event.keyCode;
        if (keys == (SWT.MOD1 | 'z')) {
            viewer.doOperation(SourceViewer.UNDO);
        } else if (keys == (SWT.MOD1 | 'y') || keys == (SWT.MOD1 | SWT.SHIFT | 'z')) {
            viewer.doOperation(SourceViewer.REDO);
        }
    }
}
