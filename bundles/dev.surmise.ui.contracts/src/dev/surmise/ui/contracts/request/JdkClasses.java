package dev.surmise.ui.contracts.request;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jdt.core.IModuleDescription;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.launching.JavaRuntime;

/** The JDK's classes are closed: tests stand outside their packages, and may not read their fields unless told to. */
public final class JdkClasses {
    private JdkClasses() {}

    /** The JVM arguments that open the packages from which a class has fields. */
    public static List<String> opening(IType type) throws JavaModelException {
        IModuleDescription own = type.getJavaProject().getOwnModuleDescription();
        String readers = own == null ? "ALL-UNNAMED" : "ALL-UNNAMED," + own.getElementName();
        List<IType> classes =
                new ArrayList<>(List.of(type.newSupertypeHierarchy(null).getAllSuperclasses(type)));
        classes.add(type);
        Set<String> arguments = new TreeSet<>();
        for (IType each : classes) {
            IModuleDescription module = contains(each) ? root(each).getModuleDescription() : null;
            if (module != null && each.getFields().length > 0) {
                arguments.add("--add-opens=" + module.getElementName() + "/"
                        + each.getPackageFragment().getElementName() + "=" + readers);
            }
        }
        return List.copyOf(arguments);
    }

    static boolean contains(IType type) throws JavaModelException {
        return type.isBinary()
                && JavaRuntime.JRE_CONTAINER.equals(
                        root(type).getRawClasspathEntry().getPath().segment(0));
    }

    private static IPackageFragmentRoot root(IType type) {
        return (IPackageFragmentRoot) type.getPackageFragment().getParent();
    }
}
