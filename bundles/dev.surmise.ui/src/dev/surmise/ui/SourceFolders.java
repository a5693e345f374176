package dev.surmise.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Finds the folders that new code can go into. */
public final class SourceFolders {
    private SourceFolders() {}

    public static List<IPackageFragmentRoot> of(IJavaProject project) throws JavaModelException {
        List<IPackageFragmentRoot> folders = new ArrayList<>();
        for (IPackageFragmentRoot root : project.getPackageFragmentRoots()) {
            if (root.getKind() == IPackageFragmentRoot.K_SOURCE
                    && !root.getElementName().equals("resources")) {
                folders.add(root);
            }
        }
        return folders;
    }

    /** The first that is marked or named as one for tests. */
    public static Optional<IPackageFragmentRoot> forTests(IJavaProject project) throws JavaModelException {
        for (IPackageFragmentRoot folder : of(project)) {
            List<String> path =
                    List.of(folder.getResource().getProjectRelativePath().segments());
            if (folder.getRawClasspathEntry().isTest() || path.contains("test") || path.contains("tests")) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    /** Whether a project's tests, or else its main code, can use a class. */
    public static boolean sees(IJavaProject project, boolean fromTests, String className) throws JavaModelException {
        IType type = project.findType(className);
        return type != null
                && (fromTests
                        || !((IPackageFragmentRoot) type.getPackageFragment().getParent())
                                .getResolvedClasspathEntry()
                                .isTest());
    }
}
