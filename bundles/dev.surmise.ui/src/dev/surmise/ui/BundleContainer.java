package dev.surmise.ui;

import java.io.File;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.core.ClasspathContainerInitializer;
import org.eclipse.jdt.core.IClasspathContainer;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/** One of Surmise's jars as a library. It is found at each start, because its path changes with each update. */
public abstract class BundleContainer extends ClasspathContainerInitializer {
    private final String bundle;
    private final String name;

    private record Library(IPath path, String name, IPath jar) implements IClasspathContainer {
        @Override
        public IClasspathEntry[] getClasspathEntries() {
            return new IClasspathEntry[] {JavaCore.newLibraryEntry(jar, null, null)};
        }

        @Override
        public String getDescription() {
            return name;
        }

        @Override
        public int getKind() {
            return K_APPLICATION;
        }

        @Override
        public IPath getPath() {
            return path;
        }
    }

    protected BundleContainer(String bundle, String name) {
        this.bundle = bundle;
        this.name = name;
    }

    @Override
    public final void initialize(IPath path, IJavaProject project) throws CoreException {
        File jar = Optional.ofNullable(Platform.getBundle(bundle))
                .flatMap(FileLocator::getBundleFileLocation)
                .orElseThrow(() -> Failures.refusal("The library " + name + " is missing. Install Surmise again."));
        JavaCore.setClasspathContainer(
                path,
                new IJavaProject[] {project},
                new IClasspathContainer[] {new Library(path, name, IPath.fromFile(jar))},
                null);
    }
}
