package dev.surmise.ui.editor.adapters;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.IAnnotation;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMemberValuePair;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.search.IJavaSearchConstants;
import org.eclipse.jdt.core.search.IJavaSearchScope;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.core.search.SearchMatch;
import org.eclipse.jdt.core.search.SearchParticipant;
import org.eclipse.jdt.core.search.SearchPattern;
import org.eclipse.jdt.core.search.SearchRequestor;
import org.eclipse.jdt.core.search.TypeNameMatch;
import org.eclipse.jdt.core.search.TypeNameMatchRequestor;

/** Looks adapters up in JDT's model of a project, which runs none of their code. */
public final class AdapterClasses {
    private static final String INPUT = "dev.surmise.api.Input";

    private AdapterClasses() {}

    /** Finds a class by the name that the JVM knows it by, such as {@code a.Outer$Inner}. */
    public static Optional<IType> find(IProject project, String name, IProgressMonitor monitor) throws CoreException {
        IJavaProject java = JavaCore.create(project);
        if (java.exists()) {
            for (String spelling : new LinkedHashSet<>(List.of(name.replace('$', '.'), name))) {
                IType type = java.findType(spelling, monitor);
                if (type != null && type.getFullyQualifiedName().equals(name)) {
                    return Optional.of(type);
                }
            }
        }
        return Optional.empty();
    }

    /** The method behind an input. One with parameters stands for inputs such as {@code dim_true}. */
    public static Optional<IMethod> method(IType adapter, String input, IProgressMonitor monitor) throws CoreException {

        IMethod best = null;
        int longest = -1;
        for (IType type : withSupertypes(adapter, monitor)) {
            for (IMethod method : type.getMethods()) {
                Optional<String> name = inputName(method)
                        .filter(stem -> method.getNumberOfParameters() == 0
                                ? input.equals(stem)
                                : input.startsWith(stem + "_"));
                if (name.isPresent() && name.get().length() > longest) {
                    best = method;
                    longest = name.get().length();
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The method of this name that takes one string. */
    public static Optional<IMethod> oracle(IType owner, String name, IProgressMonitor monitor) throws CoreException {
        for (IType type : withSupertypes(owner, monitor)) {
            for (IMethod method : type.getMethods()) {
                if (method.getElementName().equals(name)
                        && method.getNumberOfParameters() == 1
                        && Set.of("String", "CharSequence")
                                .contains(Signature.getSignatureSimpleName(method.getParameterTypes()[0]))) {
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    private static List<IType> withSupertypes(IType type, IProgressMonitor monitor) throws CoreException {
        List<IType> types = new ArrayList<>(List.of(type));
        types.addAll(List.of(type.newSupertypeHierarchy(monitor).getAllSupertypes(type)));
        return types;
    }

    /** The names of the classes in the sources that the project can see. */
    public static List<String> all(IProject project) throws CoreException {
        List<String> names = new ArrayList<>();
        TypeNameMatchRequestor collector = new TypeNameMatchRequestor() {
            @Override
            public void acceptTypeNameMatch(TypeNameMatch match) {
                if (!Flags.isAbstract(match.getModifiers())) {
                    names.add(match.getType().getFullyQualifiedName());
                }
            }
        };
        new SearchEngine()
                .searchAllTypeNames(
                        null,
                        SearchPattern.R_EXACT_MATCH,
                        null,
                        SearchPattern.R_PREFIX_MATCH,
                        IJavaSearchConstants.CLASS,
                        sources(project),
                        collector,
                        IJavaSearchConstants.WAIT_UNTIL_READY_TO_SEARCH,
                        null);
        return names;
    }

    /** The names of those that declare an input. */
    public static Set<String> withInputs(IProject project) throws CoreException {
        Set<String> names = new HashSet<>();
        SearchRequestor collector = new SearchRequestor() {
            @Override
            public void acceptSearchMatch(SearchMatch match) {
                if (match.getElement() instanceof IMethod method) {
                    names.add(method.getDeclaringType().getFullyQualifiedName());
                }
            }
        };
        SearchPattern uses = SearchPattern.createPattern(
                INPUT,
                IJavaSearchConstants.ANNOTATION_TYPE,
                IJavaSearchConstants.ANNOTATION_TYPE_REFERENCE,
                SearchPattern.R_EXACT_MATCH | SearchPattern.R_CASE_SENSITIVE);
        new SearchEngine()
                .search(
                        uses,
                        new SearchParticipant[] {SearchEngine.getDefaultSearchParticipant()},
                        sources(project),
                        collector,
                        null);
        return names;
    }

    private static IJavaSearchScope sources(IProject project) {
        IJavaProject java = JavaCore.create(project);
        return SearchEngine.createJavaSearchScope(
                java.exists() ? new IJavaElement[] {java} : new IJavaElement[0],
                IJavaSearchScope.SOURCES | IJavaSearchScope.REFERENCED_PROJECTS);
    }

    private static Optional<String> inputName(IMethod method) throws CoreException {
        for (IAnnotation annotation : method.getAnnotations()) {
            if (Set.of("Input", INPUT).contains(annotation.getElementName())) {
                return Stream.of(annotation.getMemberValuePairs())
                        .filter(pair -> pair.getValueKind() == IMemberValuePair.K_STRING)
                        .map(pair -> (String) pair.getValue())
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .or(() -> Optional.of(method.getElementName()));
            }
        }
        return Optional.empty();
    }
}
