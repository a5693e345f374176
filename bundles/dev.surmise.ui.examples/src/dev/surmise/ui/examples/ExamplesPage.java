package dev.surmise.ui.examples;

import dev.surmise.ui.HelpPage;
import java.io.File;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.URIUtil;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;

/** Asks for the project's name and folder, and says which examples it gets. */
final class ExamplesPage extends WizardNewProjectCreationPage {
    private static final String NAME = "surmise-examples";
    private static final String NOTE = """
            The project has the examples that need no third-party library: time-outs to learn, a regex to repair, \
            a log, and classes to generate tests and contracts for. Its tests use Eclipse's JUnit, and the \
            stairwell needs Python 3.

            The examples for resilience4j, Caffeine, RxJava and Netty need Maven. They are in the folder \
            "examples" of Surmise's sources.""";

    private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();

    ExamplesPage() {
        super("examples");
        setTitle("Surmise Examples");
        setDescription("Create a Java project with an example for each job.");
        setInitialProjectName(Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? NAME : NAME + "-" + number)
                .filter(name -> !root.getProject(name).exists()
                        && isFree(root.getLocation().append(name)))
                .findFirst()
                .orElseThrow());
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        Composite form = (Composite) getControl();
        WidgetFactory.label(SWT.WRAP)
                .text(NOTE)
                .layoutData(GridDataFactory.fillDefaults()
                        .indent(5, 10)
                        .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
                        .create())
                .create(form);
        Dialog.applyDialogFont(form);
        HelpPage.EXAMPLES.attach(form);
    }

    @Override
    protected boolean validatePage() {
        if (!super.validatePage()) {
            return false;
        }
        IPath folder = location().map(URIUtil::toPath).orElse(root.getLocation().append(getProjectName()));
        if (!isFree(folder)) {
            setErrorMessage(folder.toOSString() + " is in use. Choose a new or an empty folder.");
            return false;
        }
        return true;
    }

    /** The folder may have changed since the last key. */
    boolean isStillValid() {
        setPageComplete(validatePage());
        return isPageComplete();
    }

    ExampleProject result() {
        return new ExampleProject(getProjectHandle(), location());
    }

    private Optional<URI> location() {
        return useDefaults() ? Optional.empty() : Optional.of(getLocationURI());
    }

    private static boolean isFree(IPath location) {
        File folder = location.toFile();
        String[] names = folder.list();
        return names == null ? !folder.exists() : names.length == 0;
    }
}
