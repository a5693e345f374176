package dev.surmise.ui.adapter.internal;

import dev.surmise.api.Input;
import dev.surmise.ui.Failures;
import java.io.File;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ClasspathContainerInitializer;
import org.eclipse.jdt.core.IClasspathContainer;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.osgi.framework.FrameworkUtil;

/** Finds the API's jar at each start, because its path changes with each update of the plug-in. */
public final class ApiContainer extends ClasspathContainerInitializer {
    static final IPath PATH = IPath.forPosix("dev.surmise.API");

    private record Library(IPath jar) implements IClasspathContainer {
        @Override
        public IClasspathEntry[] getClasspathEntries() {
            return new IClasspathEntry[] {JavaCore.newLibraryEntry(jar, null, null)};
        }

        @Override
        public String getDescription() {
            return "Surmise API";
        }

        @Override
        public int getKind() {
            return K_APPLICATION;
        }

        @Override
        public IPath getPath() {
            return PATH;
        }
    }

    @Override
    public void initialize(IPath path, IJavaProject project) throws CoreException {
        File jar = FileLocator.getBundleFileLocation(FrameworkUtil.getBundle(Input.class))
                .orElseThrow(() -> Failures.refusal("The Surmise API is missing. Install Surmise again."));
        JavaCore.setClasspathContainer(
                path, new IJavaProject[] {project}, new IClasspathContainer[] {new Library(IPath.fromFile(jar))}, null);
    }
}
