package dev.surmise.ui.testgen.change;

import dev.surmise.testgen.SourceFile;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.change.Preview;
import dev.surmise.ui.testgen.request.TestFolder;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.launcher.JUnitLaunchShortcut;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;

/** Previews the tests, and runs them in the JUnit view once they are in the project. */
public final class Delivery {
    public static final String REFUSED = "Cannot Add the Tests";

    private Delivery() {}

    /** Starts JUnit in a JVM with further arguments. */
    private static final class Shortcut extends JUnitLaunchShortcut {
        private static final String ARGUMENTS = IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS;

        private final List<String> arguments;

        Shortcut(List<String> arguments) {
            this.arguments = arguments;
        }

        @Override
        protected ILaunchConfigurationWorkingCopy createLaunchConfiguration(IJavaElement element) throws CoreException {
            ILaunchConfigurationWorkingCopy configuration = super.createLaunchConfiguration(element);
            if (!arguments.isEmpty()) {
                configuration.setAttribute(
                        ARGUMENTS,
                        (configuration.getAttribute(ARGUMENTS, "") + " " + String.join(" ", arguments)).strip());
            }
            return configuration;
        }

        /** A configuration that lacks the arguments is not used again. */
        @Override
        protected String[] getAttributeNamesToCompare() {
            return Stream.concat(
                            Stream.of(super.getAttributeNamesToCompare()),
                            Stream.of(ARGUMENTS).filter(it -> !arguments.isEmpty()))
                    .toArray(String[]::new);
        }
    }

    /** @param jvmArguments what the tests need, each without a space */
    public static void offer(
            IWorkbenchPage page, TestFolder folder, List<SourceFile> files, List<String> jvmArguments) {
        var refactoring = new AddTests(folder, files);
        try {
            boolean done =
                    folder.project().exists() && refactoring.createChange(null).getChildren().length == 0;
            if (!done && !Preview.offer(page, refactoring, HelpPage.TESTS_PREVIEW)) {
                return;
            }
            List<IFile> present = refactoring.present(files);
            if (!present.isEmpty()) {
                IDE.openEditor(page, present.get(0));
            }
            List<IFile> tests = refactoring.present(
                    files.stream().filter(it -> it.tests() > 0).toList());
            if (!tests.isEmpty()
                    && folder.newEntry().isEmpty()
                    && folder.junitEntry().isEmpty()) {
                new Shortcut(jvmArguments)
                        .launch(new StructuredSelection(around(folder, tests)), ILaunchManager.RUN_MODE);
            }
        } catch (CoreException e) {
            Failures.tell(REFUSED, e.getMessage());
        }
    }

    /** A JUnit launch takes one class, one package or one source folder. */
    private static IJavaElement around(TestFolder folder, List<IFile> files) {
        if (files.size() == 1) {
            return JavaCore.createCompilationUnitFrom(files.get(0)).findPrimaryType();
        }
        return files.stream().map(IFile::getParent).distinct().count() == 1
                ? JavaCore.createCompilationUnitFrom(files.get(0)).getParent()
                : folder.root();
    }
}
