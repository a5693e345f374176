package dev.surmise.ui.editor.text;

import dev.surmise.core.BadInputException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;

/** Works on a snapshot in a Job, and hands the result to the UI thread unless the text has changed meanwhile. */
public final class Background {
    private Background() {}

    /** The part that runs off the UI thread. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Snapshot snapshot, IProgressMonitor monitor) throws BadInputException, CoreException;
    }

    /** Runs what the user has asked for. A refusal goes to the status line. */
    public static <T> void request(ITextEditor editor, String name, Work<T> work, Consumer<T> show) {
        tell(editor, "");
        start(editor.getAdapter(ITextViewer.class), name, work, show, refusal -> tell(editor, refusal));
    }

    public static void tell(ITextEditor editor, String refusal) {
        editor.getAdapter(IEditorStatusLine.class).setMessage(true, refusal, null);
    }

    static <T> Job start(ITextViewer viewer, String name, Work<T> work, Consumer<T> show, Consumer<String> refuse) {
        IDocument document = viewer.getDocument();
        long stamp = ((IDocumentExtension4) document).getModificationStamp();
        Snapshot snapshot = new Snapshot(document.get(), viewer.getSelectedRange().x, Snapshot.fileOf(document));
        StyledText widget = viewer.getTextWidget();
        Display display = widget.getDisplay();
        Job job = Job.createSystem(name, monitor -> {
            Runnable outcome = outcome(work, snapshot, monitor, show, refuse);
            if (!monitor.isCanceled() && !display.isDisposed()) {
                display.asyncExec(() -> {
                    if (!widget.isDisposed()
                            && viewer.getDocument() == document
                            && ((IDocumentExtension4) document).getModificationStamp() == stamp) {
                        outcome.run();
                    }
                });
            }
        });
        job.schedule();
        return job;
    }

    private static <T> Runnable outcome(
            Work<T> work, Snapshot snapshot, IProgressMonitor monitor, Consumer<T> show, Consumer<String> refuse)
            throws CoreException {
        try {
            T result = work.on(snapshot, monitor);
            return () -> show.accept(result);
        } catch (BadInputException refusal) {
            return () -> refuse.accept(refusal.problems().get(0).message());
        }
    }
}
