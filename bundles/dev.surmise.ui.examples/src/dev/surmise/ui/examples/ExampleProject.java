package dev.surmise.ui.examples;

import dev.surmise.ui.Failures;
import dev.surmise.ui.JavaProjects;
import dev.surmise.ui.change.FolderChange;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.launching.JavaRuntime;
import org.osgi.framework.FrameworkUtil;

/**
 * A Java project with a copy of the examples that the build has put into this bundle.
 *
 * @param location empty for the workspace's folder
 */
record ExampleProject(IProject project, Optional<URI> location) {
    private static final String FOLDER = "/project/";
    private static final IClasspathAttribute[] FOR_TESTS = {
        JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")
    };

    void create() throws CoreException {
        IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
        location.ifPresent(description::setLocationURI);
        project.create(description, null);
        project.open(null);
        project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
        for (URL entry : Collections.list(FrameworkUtil.getBundle(getClass()).findEntries(FOLDER, "*", true))) {
            if (!entry.getPath().endsWith("/")) {
                copy(entry, project.getFile(entry.getPath().substring(FOLDER.length())));
            }
        }
        makeJavaProject();
    }

    private void makeJavaProject() throws CoreException {
        IClasspathEntry[] entries = {
            JavaCore.newSourceEntry(path("src/main/java")),
            testFolder("src/test/java"),
            testFolder("src/test/resources"),
            // The workspace's default JRE may be older.
            JavaCore.newContainerEntry(JavaRuntime.newJREContainerPath(
                    JavaRuntime.getExecutionEnvironmentsManager().getEnvironment("JavaSE-17"))),
            JavaCore.newContainerEntry(IPath.forPosix("dev.surmise.API")),
            JavaCore.newContainerEntry(IPath.forPosix("dev.surmise.JUNIT"), null, FOR_TESTS, false),
            JavaCore.newContainerEntry(JUnitCore.JUNIT5_CONTAINER_PATH, null, FOR_TESTS, false)
        };
        JavaProjects.setUp(project, "bin/main", entries);
    }

    private IClasspathEntry testFolder(String folder) {
        return JavaCore.newSourceEntry(path(folder), null, null, path("bin/test"), FOR_TESTS);
    }

    private IPath path(String folder) {
        return project.getFullPath().append(folder);
    }

    private static void copy(URL entry, IFile file) throws CoreException {
        FolderChange.createAll(file.getParent());
        try (InputStream content = entry.openStream()) {
            file.create(content, false, null);
        } catch (IOException e) {
            throw Failures.refusal("The example " + file.getName() + " cannot be read. Install Surmise again.");
        }
    }
}
