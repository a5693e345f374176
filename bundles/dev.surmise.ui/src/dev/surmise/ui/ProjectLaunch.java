package dev.surmise.ui;

import dev.surmise.core.Cancellation;
import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemSource;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.IVMInstall2;
import org.eclipse.jdt.launching.JavaRuntime;

/** How to run a specification's system: in the file's folder, on its project's class path and JRE. */
public final class ProjectLaunch {
    private ProjectLaunch() {}

    /** @throws CoreException with a message for the user, if the project cannot run the system */
    public static Launch of(IFile spec, SystemSource system, Cancellation cancellation) throws CoreException {
        Path folder = WorkspaceFiles.location(spec.getParent());
        if (!(system instanceof SystemSource.Adapter adapter)) {
            return Launch.of(folder, List.of(), cancellation);
        }
        if (!spec.getProject().hasNature(JavaCore.NATURE_ID)) {
            throw Failures.refusal(spec.getProject().getName() + " is not a Java project, so it cannot run "
                    + adapter.className() + ".");
        }
        return of(JavaCore.create(spec.getProject()), folder, cancellation);
    }

    /** How to run any of a project's code in the project's own folder. */
    public static Launch of(IJavaProject project, Cancellation cancellation) throws CoreException {
        return of(project, WorkspaceFiles.location(project.getProject()), cancellation);
    }

    /** The same in another folder. */
    public static Launch of(IJavaProject project, Path folder, Cancellation cancellation) throws CoreException {
        List<Path> classpath = Stream.of(JavaRuntime.computeDefaultRuntimeClassPath(project))
                .map(Path::of)
                .toList();
        Launch launch = Launch.of(folder, classpath, cancellation);
        IVMInstall jre = JavaRuntime.getVMInstall(project);
        // The worker needs Java 17. Code for an older JRE also runs on the one that runs Eclipse.
        return jre instanceof IVMInstall2 versioned
                        && versioned.getJavaVersion() != null
                        && JavaCore.compareJavaVersions(versioned.getJavaVersion(), JavaCore.VERSION_17) >= 0
                ? launch.withJava(
                        jre.getInstallLocation().toPath().resolve("bin").resolve("java"), List.of())
                : launch;
    }
}
