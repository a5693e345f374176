package dev.surmise.ui.tests.testgen;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Display;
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

/** Works the dialog, the view and the preview as a user does. */
abstract class GenerateWorkbench extends Workbench {
    static final String FAMILY = "dev.surmise.ui.testgen";
    static final String VIEW = "dev.surmise.ui.testgen.view";
    private static final String EXPLORER = "org.eclipse.jdt.ui.PackageExplorer";

    @AfterEach
    void closeWhatIsOpen() {
        Stream.of(page.getWorkbenchWindow().getShell().getShells()).forEach(Shell::dispose);
        Job.getJobManager().cancel(FAMILY);
        awaitEnd();
        Stream.of(EXPLORER, VIEW, "org.eclipse.jdt.junit.ResultView", IConsoleConstants.ID_CONSOLE_VIEW)
                .map(page::findView)
                .forEach(page::hideView);
    }

    /** JDT's JUnit library complains that this workbench has no list of bundles and no Hamcrest 2, and then works. */
    @Override
    protected boolean isExpected(IStatus error) {
        return error.getPlugin().equals("org.eclipse.jdt.junit.core");
    }

    /** The class that the manual shows. */
    IFile cart() throws Exception {
        String manual = Files.readString(Path.of("../../docs/tests-in-eclipse.md"));
        int start = manual.indexOf("```java\n") + "```java\n".length();
        return file("src/shop/Cart.java", manual.substring(start, manual.indexOf("```", start)));
    }

    void select(IJavaElement element) throws PartInitException {
        IViewPart explorer = page.showView(EXPLORER);
        await("the selection", () -> {
            ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(element));
            return explorer.getSite().getSelectionProvider().getSelection() instanceof IStructuredSelection selected
                    && element.equals(selected.getFirstElement());
        });
    }

    static OpenWizard dialog() throws CommandException {
        run("dev.surmise.ui.generateTests", Map.of());
        return OpenWizard.titled("Generate Tests").orElseThrow();
    }

    static void awaitEnd() {
        await("the job", () -> Job.getJobManager().find(FAMILY).length == 0);
        AtomicBoolean shown = new AtomicBoolean();
        Display.getCurrent().asyncExec(() -> shown.set(true));
        await("the report", shown::get);
    }

    /** Runs an action that leads to the preview, which blocks, and so is worked from a timer. */
    static void inPreview(Executable action, ThrowingConsumer<OpenWizard> user) throws Throwable {
        CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();
        watch(user, outcome);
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

    private static void watch(ThrowingConsumer<OpenWizard> user, CompletableFuture<Optional<Throwable>> outcome) {
        Optional<OpenWizard> preview =
                OpenWizard.titled("Add Generated Tests").filter(it -> it.shell().isVisible());
        if (preview.isPresent()) {
            try {
                user.accept(preview.get());
                outcome.complete(Optional.empty());
            } catch (Throwable failure) {
                preview.get().shell().close();
                outcome.complete(Optional.of(failure));
            }
        } else if (!outcome.isDone()) {
            Display.getCurrent().timerExec(20, () -> watch(user, outcome));
        }
    }

    static List<TreeItem> changes(OpenWizard preview) {
        return List.of(Controls.within(preview.shell(), Tree.class)
                .findFirst()
                .orElseThrow()
                .getItems());
    }

    Stream<TreeItem> rows() {
        return Controls.within(page.getWorkbenchWindow().getShell(), ProgressBar.class)
                .filter(it -> String.valueOf(it.getToolTipText()).contains("branches"))
                .flatMap(it -> Controls.within(it.getParent().getParent(), Tree.class))
                .flatMap(it -> below(it.getItems()));
    }

    boolean shows(String regex) {
        return rows().anyMatch(it -> it.getText().matches(regex));
    }

    void assertShows(String regex) {
        assertTrue(shows(regex), () -> rows().map(TreeItem::getText).toList().toString());
    }

    private static Stream<TreeItem> below(TreeItem[] items) {
        return Stream.of(items).flatMap(it -> Stream.concat(Stream.of(it), below(it.getItems())));
    }
}
