package dev.surmise.ui.report;

import dev.surmise.ui.Failures;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Keeps a view up to date with a run, and opens it at the start and at the end. Any thread may call it. */
public final class Presenter<R extends Progress> implements Consumer<R> {
    private final IWorkbenchPage page;
    private final String viewId;
    private final BiConsumer<IViewPart, R> update;
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final AtomicReference<R> unseen = new AtomicReference<>();
    private boolean begun;

    public Presenter(IWorkbenchPage page, String viewId, BiConsumer<IViewPart, R> update) {
        this.page = page;
        this.viewId = viewId;
        this.update = update;
    }

    @Override
    public void accept(R report) {
        if (unseen.getAndSet(report) == null && !display.isDisposed()) {
            display.asyncExec(() -> show(unseen.getAndSet(null)));
        }
    }

    private void show(R report) {
        if (!List.of(PlatformUI.getWorkbench().getWorkbenchWindows()).contains(page.getWorkbenchWindow())) {
            return;
        }
        try {
            if (!begun || report.state() != RunState.RUNNING) {
                page.showView(viewId, null, begun ? IWorkbenchPage.VIEW_VISIBLE : IWorkbenchPage.VIEW_ACTIVATE);
            }
            begun = true;
        } catch (PartInitException e) {
            Failures.unexpected("The view for the result could not be opened.", e);
        }
        IViewPart view = page.findView(viewId);
        if (view != null) {
            update.accept(view, report);
        }
    }
}
