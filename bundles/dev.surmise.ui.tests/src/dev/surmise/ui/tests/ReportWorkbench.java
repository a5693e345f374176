package dev.surmise.ui.tests;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.junit.TestRunListener;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Works a job's dialog, its view and its previews as a user does. */
public abstract class ReportWorkbench extends Workbench {
    private static final String EXPLORER = "org.eclipse.jdt.ui.PackageExplorer";

    private final String family;

    /** @param family that of the job, which also begins the view's id */
    protected ReportWorkbench(String family) {
        this.family = family;
    }

    @AfterEach
    protected void closeWhatIsOpen() {
        Stream.of(page.getWorkbenchWindow().getShell().getShells()).forEach(Shell::dispose);
        Job.getJobManager().cancel(family);
        awaitEnd();
        Stream.of(EXPLORER, family + ".view", "org.eclipse.jdt.junit.ResultView", IConsoleConstants.ID_CONSOLE_VIEW)
                .map(page::findView)
                .forEach(page::hideView);
    }

    /** The first class that a page of the manual shows. */
    protected IFile example(String manualPage, String path) throws Exception {
        String manual = Files.readString(Path.of("../../docs", manualPage));
        int start = manual.indexOf("```java\n") + "```java\n".length();
        return file(path, manual.substring(start, manual.indexOf("```", start)));
    }

    protected void select(IJavaElement element) throws PartInitException {
        IViewPart explorer = page.showView(EXPLORER);
        await("the selection", () -> {
            ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(element));
            return explorer.getSite().getSelectionProvider().getSelection() instanceof IStructuredSelection selected
                    && element.equals(selected.getFirstElement());
        });
    }

    protected void awaitEnd() {
        await("the job", () -> Job.getJobManager().find(family).length == 0);
        AtomicBoolean shown = new AtomicBoolean();
        Display.getCurrent().asyncExec(() -> shown.set(true));
        await("the report", shown::get);
    }

    /** Runs an action that leads to the preview, which blocks, and so is worked from a timer. */
    protected static void inPreview(String title, Executable action, ThrowingConsumer<OpenWizard> user)
            throws Throwable {
        CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();
        watch(title, user, outcome);
        try {
            action.execute();
            await("the preview", outcome::isDone);
        } finally {
            outcome.complete(Optional.empty());
        }
        if (outcome.get().isPresent()) {
            throw outcome.get().get();
        }
    }

    private static void watch(
            String title, ThrowingConsumer<OpenWizard> user, CompletableFuture<Optional<Throwable>> outcome) {
        Optional<OpenWizard> preview =
                OpenWizard.titled(title).filter(it -> it.shell().isVisible());
        if (preview.isPresent()) {
            try {
                user.accept(preview.get());
                outcome.complete(Optional.empty());
            } catch (Throwable failure) {
                preview.get().shell().close();
                outcome.complete(Optional.of(failure));
            }
        } else if (!outcome.isDone()) {
            Display.getCurrent().timerExec(20, () -> watch(title, user, outcome));
        }
    }

    /** Runs an action that starts JUnit, and gives the session once its JVM has ended. */
    protected static ITestRunSession junitRun(Executable action) throws Throwable {
        CompletableFuture<ITestRunSession> result = new CompletableFuture<>();
        CompletableFuture<Thread> notifier = new CompletableFuture<>();
        TestRunListener listener = new TestRunListener() {
            @Override
            public void sessionFinished(ITestRunSession session) {
                notifier.complete(Thread.currentThread());
                result.complete(session);
            }
        };
        JUnitCore.addTestRunListener(listener);
        try {
            action.execute();
            await(
                    "the tests",
                    () -> result.isDone()
                            && Stream.of(DebugPlugin.getDefault()
                                            .getLaunchManager()
                                            .getLaunches())
                                    .allMatch(ILaunch::isTerminated));
            // The same thread goes on to tell the JUnit view, and logs an error if that is closed under it.
            await("the JUnit view", () -> !notifier.join().isAlive());
        } finally {
            JUnitCore.removeTestRunListener(listener);
        }
        return result.get();
    }

    protected static void doubleClick(TreeItem row) {
        row.getParent().setSelection(row);
        Event click = new Event();
        click.item = row;
        row.getParent().notifyListeners(SWT.DefaultSelection, click);
    }

    protected static List<TreeItem> changes(OpenWizard preview) {
        return List.of(Controls.within(preview.shell(), Tree.class)
                .findFirst()
                .orElseThrow()
                .getItems());
    }

    /** All that the view holds. */
    protected Composite view() {
        return Controls.within(page.getWorkbenchWindow().getShell(), ProgressBar.class)
                .filter(it -> String.valueOf(it.getToolTipText()).startsWith("The share of"))
                .findFirst()
                .orElseThrow()
                .getParent()
                .getParent();
    }

    protected Stream<TreeItem> rows() {
        return Controls.within(view(), Tree.class).flatMap(it -> below(it.getItems()));
    }

    protected boolean shows(String regex) {
        return page.findView(family + ".view") != null
                && rows().anyMatch(it -> it.getText().matches(regex));
    }

    protected TreeItem assertShows(String regex) {
        return rows().filter(it -> it.getText().matches(regex))
                .findFirst()
                .orElseGet(() -> fail(rows().map(TreeItem::getText).toList().toString()));
    }

    private static Stream<TreeItem> below(TreeItem[] items) {
        return Stream.of(items).flatMap(it -> Stream.concat(Stream.of(it), below(it.getItems())));
    }
}
