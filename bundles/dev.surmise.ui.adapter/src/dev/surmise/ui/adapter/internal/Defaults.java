package dev.surmise.ui.adapter.internal;

import dev.surmise.ui.SourceFolders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** What the wizard proposes for a selection. */
final class Defaults {
    private Defaults() {}

    /** A folder for tests if there is one, and else the class's own. */
    static Optional<IPackageFragmentRoot> folder(IJavaElement element) throws JavaModelException {
        List<IPackageFragmentRoot> folders = SourceFolders.of(element.getJavaProject());
        IJavaElement own = element.getAncestor(IJavaElement.PACKAGE_FRAGMENT_ROOT);
        return SourceFolders.forTests(element.getJavaProject())
                .or(() -> folders.stream().filter(folder -> folder.equals(own)).findFirst())
                .or(() -> folders.stream().findFirst());
    }

    /** A library's package may be sealed, so its adapter goes into the project's shortest one. */
    static String packageName(IType type) throws JavaModelException {
        if (!type.isBinary()) {
            return type.getPackageFragment().getElementName();
        }
        List<String> names = new ArrayList<>();
        for (IPackageFragmentRoot root : type.getJavaProject().getPackageFragmentRoots()) {
            if (root.getKind() == IPackageFragmentRoot.K_SOURCE) {
                for (IJavaElement child : root.getChildren()) {
                    if (child instanceof IPackageFragment it && !it.isDefaultPackage() && it.containsJavaResources()) {
                        names.add(it.getElementName());
                    }
                }
            }
        }
        return names.stream().min(Comparator.comparingInt(String::length)).orElse("adapters");
    }

    static String name(IType type, IPackageFragment place) {
        String name = type.getElementName() + "Adapter";
        String free = name;
        for (int number = 2; NewAdapter.obstacle(place, free).isPresent(); number++) {
            free = name + number;
        }
        return free;
    }
}
