package dev.surmise.ui;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;

/** Sets Java projects up, and changes their build paths. */
public final class JavaProjects {
    private JavaProjects() {}

    /**
     * Makes an open project one for Java 17.
     *
     * @param output the folder for classes, within the project
     */
    public static void setUp(IProject project, String output, IClasspathEntry... entries) throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        project.setDescription(description, null);

        IJavaProject java = JavaCore.create(project);
        Map<String, String> options = java.getOptions(false);
        JavaCore.setComplianceOptions(JavaCore.VERSION_17, options);
        java.setOptions(options);
        java.setRawClasspath(entries, project.getFullPath().append(output), null);
    }

    /** Puts an entry at the end of the build path, in place of any with the same path. */
    public static void put(IJavaProject project, IClasspathEntry entry) throws JavaModelException {
        replace(project, entry.getPath(), List.of(entry));
    }

    public static void remove(IJavaProject project, IPath path) throws JavaModelException {
        replace(project, path, List.of());
    }

    private static void replace(IJavaProject project, IPath path, List<IClasspathEntry> added)
            throws JavaModelException {
        Stream<IClasspathEntry> others =
                Stream.of(project.getRawClasspath()).filter(it -> !it.getPath().equals(path));
        project.setRawClasspath(Stream.concat(others, added.stream()).toArray(IClasspathEntry[]::new), null);
    }
}
