package dev.surmise.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.api.Input;
import dev.surmise.ui.JavaProjects;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.expressions.EvaluationResult;
import org.eclipse.core.expressions.ReferenceExpression;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.services.IEvaluationService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Gives each test a Java project in a real workbench, and fails it if an error is logged or a dialog has no help. */
public abstract class Workbench {
    private static final List<String> JUNIT = List.of(
            "junit-jupiter-api",
            "junit-jupiter-engine",
            "junit-platform-commons",
            "junit-platform-engine",
            "junit-platform-launcher",
            "org.opentest4j");

    private static int projects;

    protected final IWorkbenchPage page =
            PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    protected IProject project;

    private final List<IStatus> errors = new CopyOnWriteArrayList<>();
    private final ILogListener listener = (status, bundle) -> {
        if (status.matches(IStatus.ERROR)) {
            errors.add(status);
        }
    };

    private final DialogsWithoutHelp withoutHelp = new DialogsWithoutHelp();
    private final Refusals refusals = new Refusals();

    @BeforeEach
    protected void createJavaProject() throws CoreException {
        Platform.addLogListener(listener);
        Display.getCurrent().addFilter(SWT.Show, withoutHelp);
        Display.getCurrent().addFilter(SWT.Show, refusals);
        // Its background job logs an error if the project is deleted under it.
        PlatformUI.getWorkbench().getDecoratorManager().setEnabled("org.eclipse.jdt.ui.override.decorator", false);
        project = ResourcesPlugin.getWorkspace().getRoot().getProject("demo" + ++projects);
        project.create(null);
        project.open(null);
        project.getFolder("src").create(true, true, null);
        JavaProjects.setUp(
                project,
                "bin",
                JavaCore.newSourceEntry(project.getFullPath().append("src")),
                JavaRuntime.getDefaultJREContainerEntry());
    }

    @AfterEach
    protected void closeAndCheckTheLog() throws CoreException {
        page.closeAllEditors(false);
        project.delete(true, null);
        Platform.removeLogListener(listener);
        Display.getCurrent().removeFilter(SWT.Show, withoutHelp);
        Display.getCurrent().removeFilter(SWT.Show, refusals);
        assertEquals(List.of(), errors);
        assertEquals(List.of(), withoutHelp.titles(), "F1 opens no page of the manual");
    }

    /** The errors that were logged so far, which then no longer fail the test. */
    protected List<IStatus> takeErrors() {
        List<IStatus> taken = List.copyOf(errors);
        errors.removeAll(taken);
        return taken;
    }

    /** The title and the text of the next dialog that says what cannot be done. */
    protected String refusal() {
        await("a refusal", () -> !refusals.told().isEmpty());
        return refusals.told().remove();
    }

    protected static void awaitConsole(String text) {
        await(
                text,
                () -> Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                        .anyMatch(it -> it instanceof TextConsole console
                                && console.getDocument().get().contains(text)));
    }

    /** Lets the project's code compile against the adapter API. */
    protected void addApi() throws CoreException {
        addLibrary(FrameworkUtil.getBundle(Input.class));
    }

    /** Lets the project hold and run Jupiter tests. */
    protected void addJUnit() throws Exception {
        for (String bundle : JUNIT) {
            addLibrary(Platform.getBundle(bundle));
        }
    }

    private void addLibrary(Bundle bundle) throws CoreException {
        IPath jar = IPath.fromFile(FileLocator.getBundleFileLocation(bundle).orElseThrow());
        JavaProjects.put(JavaCore.create(project), JavaCore.newLibraryEntry(jar, null, null));
    }

    /** Creates or replaces a file in the project. */
    protected IFile file(String path, String text) throws CoreException {
        IFile file = project.getFile(path);
        create(file.getParent());
        var bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        if (file.exists()) {
            file.setContents(bytes, true, false, null);
        } else {
            file.create(bytes, true, null);
        }
        return file;
    }

    protected ITextEditor open(IFile file) throws CoreException {
        return (ITextEditor) IDE.openEditor(page, file);
    }

    /** Runs a command as its menu item or key would. */
    protected static void run(String command, Map<String, String> parameters) throws CommandException {
        var workbench = PlatformUI.getWorkbench();
        var defined = workbench.getService(ICommandService.class).getCommand(command);
        workbench
                .getService(IHandlerService.class)
                .executeCommand(ParameterizedCommand.generateCommand(defined, parameters), null);
    }

    /** Whether an expression of a plugin.xml, such as the one that shows a menu item, is true now. */
    protected static boolean holds(String definition) throws CoreException {
        var state =
                PlatformUI.getWorkbench().getService(IEvaluationService.class).getCurrentState();
        return new ReferenceExpression(definition).evaluate(state) == EvaluationResult.TRUE;
    }

    /** Runs the event loop until a condition holds. */
    protected static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, "Timed out waiting for " + what);
            if (!Display.getCurrent().readAndDispatch()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
        }
    }

    private static void create(IContainer container) throws CoreException {
        if (container instanceof IFolder folder && !folder.exists()) {
            create(folder.getParent());
            folder.create(true, true, null);
        }
    }
}
