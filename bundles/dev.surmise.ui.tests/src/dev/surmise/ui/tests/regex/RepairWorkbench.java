package dev.surmise.ui.tests.regex;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.surmise.ui.tests.Workbench;
import java.io.File;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.swt.widgets.Display;

/** Opens the repair dialog, and runs the tests that it writes. */
abstract class RepairWorkbench extends Workbench {
    static final String TITLE = "Repair Regular Expression";

    static void repair(OpenDialog dialog) {
        dialog.press("Repair");
        await("the report", () -> !dialog.report().isEmpty());
    }

    static void inDialog(Consumer<OpenDialog> steps) {
        whenOpen(TITLE, steps, () -> assertDoesNotThrow(() -> run("dev.surmise.ui.repairRegex", Map.of())));
    }

    /** Runs the steps inside a modal dialog's event loop, and closes the dialog whatever happens. */
    static void whenOpen(String title, Consumer<OpenDialog> steps, Runnable opener) {
        CompletableFuture<OpenDialog> opened = new CompletableFuture<>();
        CompletableFuture<Void> done = opened.thenAccept(steps);
        poll(title, opened);
        try {
            opener.run();
            await(title, done::isDone);
            done.join();
        } finally {
            opened.cancel(false);
        }
    }

    private static void poll(String title, CompletableFuture<OpenDialog> opened) {
        Display.getCurrent().timerExec(50, () -> {
            if (!opened.isDone()) {
                OpenDialog.titled(title)
                        .ifPresentOrElse(
                                dialog -> {
                                    opened.complete(dialog);
                                    if (!dialog.shell().isDisposed()) {
                                        dialog.shell().close();
                                    }
                                },
                                () -> poll(title, opened));
            }
        });
    }

    /** Builds the project, runs a test class with JUnit in a JVM of its own, and gives its counts. */
    String runJUnit(String testClass) throws Exception {
        file("src/RunTests.java", """
                import org.junit.platform.engine.discovery.DiscoverySelectors;
                import org.junit.platform.launcher.core.*;
                import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

                public class RunTests {
                    public static void main(String[] names) {
                        var listener = new SummaryGeneratingListener();
                        var tests = DiscoverySelectors.selectClass(names[0]);
                        LauncherFactory.create().execute(LauncherDiscoveryRequestBuilder.request().selectors(tests).build(), listener);
                        var summary = listener.getSummary();
                        long failed = summary.getFailures().stream().filter(f -> f.getException() instanceof AssertionError).count();
                        System.out.print(summary.getTestsSucceededCount() + " passed, " + failed + " failed");
                    }
                }
                """);
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        assertNotEquals(
                IMarker.SEVERITY_ERROR,
                project.findMaxProblemSeverity(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classpath =
                String.join(File.pathSeparator, JavaRuntime.computeDefaultRuntimeClassPath(JavaCore.create(project)));
        Process process = new ProcessBuilder(java, "-cp", classpath, "RunTests", testClass)
                .redirectError(Redirect.INHERIT)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    static String text(IFile file) throws Exception {
        return Files.readString(file.getLocation().toPath());
    }
}
