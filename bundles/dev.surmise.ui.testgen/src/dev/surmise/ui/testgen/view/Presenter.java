package dev.surmise.ui.testgen.view;

import dev.surmise.ui.Failures;
import dev.surmise.ui.testgen.run.Report;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Keeps the view up to date with a run, and opens the preview at its end. Any thread may call it. */
public final class Presenter implements Consumer<Report> {
    private final IWorkbenchPage page;
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final AtomicReference<Report> unseen = new AtomicReference<>();
    private boolean begun;

    public Presenter(IWorkbenchPage page) {
        this.page = page;
    }

    @Override
    public void accept(Report report) {
        if (unseen.getAndSet(report) == null && !display.isDisposed()) {
            display.asyncExec(() -> show(unseen.getAndSet(null)));
        }
    }

    private void show(Report report) {
        if (!List.of(PlatformUI.getWorkbench().getWorkbenchWindows()).contains(page.getWorkbenchWindow())) {
            return;
        }
        try {
            if (!begun || report.state() != Report.State.RUNNING) {
                page.showView(ReportView.ID, null, begun ? IWorkbenchPage.VIEW_VISIBLE : IWorkbenchPage.VIEW_ACTIVATE);
            }
            begun = true;
        } catch (PartInitException e) {
            Failures.unexpected("The Generated Tests view could not be opened.", e);
        }
        if (page.findView(ReportView.ID) instanceof ReportView view) {
            view.show(report);
            if (report.state() == Report.State.FINISHED && !report.files().isEmpty() && !isInDialog()) {
                view.addTests();
            }
        }
    }

    /** The preview then waits for the view's button. */
    private boolean isInDialog() {
        int modal = SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL | SWT.SYSTEM_MODAL;
        return Stream.of(display.getShells()).anyMatch(it -> it.isVisible() && (it.getStyle() & modal) != 0);
    }
}
