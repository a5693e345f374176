package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.search.IJavaSearchConstants;
import org.eclipse.jdt.core.search.IJavaSearchScope;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.core.search.SearchMatch;
import org.eclipse.jdt.core.search.SearchParticipant;
import org.eclipse.jdt.core.search.SearchPattern;
import org.eclipse.jdt.core.search.SearchRequestor;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Lets the user pick one of a project's methods that take one string. */
final class MethodSearch {
    private static final Set<String> TEXT_TYPES = Set.of("String", "CharSequence");

    private MethodSearch() {}

    static Optional<String> choose(Shell shell, IJavaProject project) {
        SortedSet<String> methods = new TreeSet<>();
        try {
            PlatformUI.getWorkbench()
                    .getProgressService()
                    .busyCursorWhile(monitor -> collect(project, methods, monitor));
        } catch (InvocationTargetException e) {
            Failures.unexpected("The search for methods failed.", e.getCause());
            return Optional.empty();
        } catch (InterruptedException cancelled) {
            return Optional.empty();
        }
        ElementListSelectionDialog dialog =
                new ElementListSelectionDialog(shell, LabelProvider.createTextProvider(MethodSearch::label));
        dialog.setTitle("Choose a Method");
        dialog.setMessage("Methods that take one string (* stands for any text):");
        dialog.setEmptyListMessage("The project has no method that takes one string.");
        dialog.setElements(methods.toArray());
        return HelpPage.REGEX_ORACLES.open(dialog) == Window.OK
                ? Optional.of((String) dialog.getFirstResult())
                : Optional.empty();
    }

    /** The method's name comes first, since the filter matches from the start. */
    private static String label(Object reference) {
        return reference.toString().replaceFirst("(.*)#(.*)", "$2 - $1");
    }

    private static void collect(IJavaProject project, Set<String> methods, IProgressMonitor monitor)
            throws InvocationTargetException {
        SearchRequestor requestor = new SearchRequestor() {
            @Override
            public void acceptSearchMatch(SearchMatch match) throws CoreException {
                if (match.getElement() instanceof IMethod found
                        && !found.getDeclaringType().isLocal()
                        && found.getNumberOfParameters() == 1
                        && TEXT_TYPES.contains(Signature.getSignatureSimpleName(found.getParameterTypes()[0]))) {
                    methods.add(found.getDeclaringType().getFullyQualifiedName('.') + "#" + found.getElementName());
                }
            }
        };
        try {
            new SearchEngine()
                    .search(
                            SearchPattern.createPattern(
                                    "*",
                                    IJavaSearchConstants.METHOD,
                                    IJavaSearchConstants.DECLARATIONS,
                                    SearchPattern.R_PATTERN_MATCH),
                            new SearchParticipant[] {SearchEngine.getDefaultSearchParticipant()},
                            SearchEngine.createJavaSearchScope(
                                    new IJavaElement[] {project},
                                    IJavaSearchScope.SOURCES | IJavaSearchScope.REFERENCED_PROJECTS),
                            requestor,
                            monitor);
        } catch (CoreException e) {
            throw new InvocationTargetException(e);
        }
    }
}
