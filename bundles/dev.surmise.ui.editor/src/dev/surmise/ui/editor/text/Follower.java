package dev.surmise.ui.editor.text;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Keeps something in step with a viewer's text. It is computed in the background once typing pauses. */
public abstract class Follower<T> implements IReconciler {
    private static final int PAUSE_MILLIS = 250;

    private final String name;
    private final Runnable start = this::start;
    private final IDocumentListener edits = new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
            refresh();
        }
    };
    private final ITextInputListener inputs = new ITextInputListener() {
        @Override
        public void inputDocumentAboutToBeChanged(IDocument before, IDocument after) {}

        @Override
        public void inputDocumentChanged(IDocument before, IDocument after) {
            follow(after);
        }
    };
    private ITextViewer viewer;
    private IDocument document;
    private Job job;

    protected Follower(String name) {
        this.name = name;
    }

    /** Runs off the UI thread. */
    protected abstract T compute(Snapshot snapshot, IProgressMonitor monitor) throws CoreException;

    /** Runs on the UI thread, and only while the text is still the snapshot's. */
    protected abstract void show(T result);

    protected final ITextViewer viewer() {
        return viewer;
    }

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        viewer.addTextInputListener(inputs);
        follow(viewer.getDocument());
    }

    @Override
    public void uninstall() {
        viewer.removeTextInputListener(inputs);
        follow(null);
    }

    @Override
    public final IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }

    /** Drops the work under way, and starts anew after a pause. Any thread may call it. */
    protected final void refresh() {
        Display display = PlatformUI.getWorkbench().getDisplay();
        if (display.isDisposed()) {
            return;
        }
        if (Display.getCurrent() == null) {
            display.asyncExec(this::refresh);
            return;
        }
        if (job != null) {
            job.cancel();
        }
        display.timerExec(document == null ? -1 : PAUSE_MILLIS, start);
    }

    private void follow(IDocument next) {
        if (document != null) {
            document.removeDocumentListener(edits);
        }
        document = next;
        if (document != null) {
            document.addDocumentListener(edits);
        }
        refresh();
    }

    private void start() {
        if (viewer.getTextWidget() != null && viewer.getDocument() != null) {
            job = Background.start(
                    viewer,
                    name,
                    this::compute,
                    result -> {
                        if (document != null) {
                            show(result);
                        }
                    },
                    refusal -> {});
        }
    }
}
