package dev.surmise.ui.infer.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.search.IJavaSearchConstants;
import org.eclipse.jdt.core.search.IJavaSearchScope;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.core.search.SearchMatch;
import org.eclipse.jdt.core.search.SearchParticipant;
import org.eclipse.jdt.core.search.SearchPattern;
import org.eclipse.jdt.core.search.SearchRequestor;
import org.eclipse.jdt.junit.JUnitCore;

/**
 * A class of the project that can be run, so that it calls the recorded class.
 *
 * @param test whether it holds tests; if not, it has a main method
 * @param mentions whether its file names the recorded class
 */
public record Driver(IType type, boolean test, boolean mentions) {
    public String name() {
        return type.getFullyQualifiedName();
    }

    /** Tells its tests from its main method. */
    public String key() {
        return test ? name() : name() + "#main";
    }

    /** The test classes and main classes of a project, the most promising first. */
    public static List<Driver> find(IJavaProject project, IType recorded, IProgressMonitor monitor)
            throws CoreException {
        Set<ICompilationUnit> users = new HashSet<>();
        users.add(recorded.getCompilationUnit());
        search(project, SearchPattern.createPattern(recorded, IJavaSearchConstants.REFERENCES), monitor).stream()
                .map(it -> (ICompilationUnit) it.getAncestor(IJavaElement.COMPILATION_UNIT))
                .forEach(users::add);

        List<Driver> drivers = new ArrayList<>();
        for (IType test : JUnitCore.findTestTypes(project, monitor)) {
            // A nested test class runs with the one around it.
            if (!test.isBinary() && (test.getDeclaringType() == null || Flags.isStatic(test.getFlags()))) {
                drivers.add(new Driver(test, true, users.contains(test.getCompilationUnit())));
            }
        }
        SearchPattern mains = SearchPattern.createPattern(
                "main", IJavaSearchConstants.METHOD, IJavaSearchConstants.DECLARATIONS, SearchPattern.R_EXACT_MATCH);
        for (IJavaElement found : search(project, mains, monitor)) {
            if (found instanceof IMethod method && method.isMainMethod()) {
                drivers.add(new Driver(method.getDeclaringType(), false, users.contains(method.getCompilationUnit())));
            }
        }
        drivers.sort(Comparator.comparing((Driver it) -> !it.mentions).thenComparing(Driver::name));
        return drivers;
    }

    private static List<IJavaElement> search(IJavaProject project, SearchPattern pattern, IProgressMonitor monitor)
            throws CoreException {
        List<IJavaElement> found = new ArrayList<>();
        SearchRequestor collector = new SearchRequestor() {
            @Override
            public void acceptSearchMatch(SearchMatch match) {
                found.add((IJavaElement) match.getElement());
            }
        };
        new SearchEngine()
                .search(
                        pattern,
                        new SearchParticipant[] {SearchEngine.getDefaultSearchParticipant()},
                        SearchEngine.createJavaSearchScope(new IJavaElement[] {project}, IJavaSearchScope.SOURCES),
                        collector,
                        monitor);
        return found;
    }
}
