package dev.surmise.probe;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;

/** What someone does who has no use for Surmise today. */
final class JavaWork {
    private JavaWork() {}

    /** Builds a class, opens it, and looks into Surmise's submenu without choosing anything. */
    static void editAClass() throws Exception {
        IFile file = createClass();
        IEditorPart editor = Ui.call(() -> IDE.openEditor(Ui.page(), file));
        Ui.await("Surmise's submenu", () -> {
            Menu menu = editor.getAdapter(ITextViewer.class).getTextWidget().getMenu();
            boolean found = show(menu)
                    .filter(item -> item.getText().equals("Surmise"))
                    .flatMap(item -> show(item.getMenu()))
                    .anyMatch(item -> item.getText().contains("Generate Tests"));
            menu.notifyListeners(SWT.Hide, new Event());
            return found;
        });
    }

    private static Stream<MenuItem> show(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        return Stream.of(menu.getItems());
    }

    private static IFile createClass() throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("plain");
        project.create(null);
        project.open(null);
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        project.setDescription(description, null);
        IClasspathEntry[] entries = {
            JavaCore.newSourceEntry(project.getFullPath()), JavaRuntime.getDefaultJREContainerEntry()
        };
        JavaCore.create(project).setRawClasspath(entries, null);
        IFile file = project.getFile("Plain.java");
        file.create("class Plain {}".getBytes(StandardCharsets.UTF_8), false, false, null);
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        return file;
    }
}
