package dev.surmise.ui.testgen.request;

import dev.surmise.ui.Failures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IParent;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;

/** Turns a selection into what the user may have meant by it, the likeliest first. */
public final class Scopes {
    private static final String NOTHING = "Select a class, a method or a package of a Java project.";

    private Scopes() {}

    public static List<Scope> of(ExecutionEvent event) throws CoreException {
        return HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? inEditor(editor)
                : of(HandlerUtil.getCurrentStructuredSelection(event));
    }

    /** The caret is nearly always in some method, so that one comes first only if the caret is on its name. */
    private static List<Scope> inEditor(IEditorPart editor) throws CoreException {
        ITypeRoot file = JavaUI.getEditorInputTypeRoot(editor.getEditorInput());
        if (file == null || !(editor.getSite().getSelectionProvider().getSelection() instanceof ITextSelection caret)) {
            throw Failures.refusal(NOTHING);
        }
        IJavaElement around = file.getElementAt(caret.getOffset());
        if (!(around instanceof IMethod method) || !owner(method).equals(method.getDeclaringType())) {
            return of(List.of(around instanceof IMember member ? owner(member) : file));
        }
        List<Scope> scopes = new ArrayList<>(of(List.of(method)));
        int intoName = caret.getOffset() - method.getNameRange().getOffset();
        if (intoName < 0 || intoName > method.getNameRange().getLength()) {
            Collections.swap(scopes, 0, 1);
        }
        return scopes;
    }

    private static List<Scope> of(IStructuredSelection selection) throws CoreException {
        return of(Stream.of(selection.toArray())
                .map(it -> Adapters.adapt(it, IJavaElement.class))
                .filter(Objects::nonNull)
                .toList());
    }

    private static List<Scope> of(List<IJavaElement> elements) throws CoreException {
        Map<IType, Set<String>> methods = new LinkedHashMap<>();
        Set<IType> whole = new HashSet<>();
        Set<IType> named = new HashSet<>();
        for (IJavaElement element : elements) {
            requireUsable(element, elements.get(0).getJavaProject());
            for (IType type : types(element)) {
                if (!(element instanceof IPackageFragment)) {
                    named.add(type);
                }
                Set<String> names = methods.computeIfAbsent(type, it -> new TreeSet<>());
                if (element instanceof IMethod method && type.equals(method.getDeclaringType())) {
                    names.add(method.getElementName());
                } else {
                    whole.add(type);
                }
            }
        }
        if (methods.isEmpty()) {
            throw Failures.refusal(elements.isEmpty() ? NOTHING : "The selection holds no class.");
        }
        whole.forEach(type -> methods.get(type).clear());
        Scope selected = new Scope(methods.entrySet().stream()
                .map(it -> new Subject(it.getKey(), it.getValue(), named.contains(it.getKey())))
                .toList());
        Scope widened = new Scope(methods.keySet().stream()
                .map(it -> new Subject(it, Set.of(), named.contains(it)))
                .toList());
        return selected.equals(widened) ? List.of(selected) : List.of(selected, widened);
    }

    private static void requireUsable(IJavaElement element, IJavaProject project) throws CoreException {
        if (!Objects.equals(element.getJavaProject(), project)) {
            throw Failures.refusal("Select classes of one project at a time.");
        }
        if (project == null || !project.exists() || !project.isOnClasspath(element)) {
            throw Failures.refusal(element.getElementName() + " is not on the build path of a Java project.");
        }
    }

    private static List<IType> types(IJavaElement element) throws JavaModelException {
        if (element instanceof IMember member) {
            return List.of(owner(member));
        }
        List<IType> types = new ArrayList<>();
        if (element instanceof IPackageFragment || element instanceof ITypeRoot) {
            for (IJavaElement child : ((IParent) element).getChildren()) {
                if (child instanceof ITypeRoot) {
                    types.addAll(types(child));
                } else if (child instanceof IType type && isTopLevel(type)) {
                    types.add(type);
                }
            }
        }
        types.sort(Comparator.comparing(IType::getElementName));
        return types;
    }

    /** The nearest class around a member that a test can name. */
    private static IType owner(IMember member) throws JavaModelException {
        IType nearest = member instanceof IType type ? type : member.getDeclaringType();
        for (IType type = nearest; type.getDeclaringType() != null; type = type.getDeclaringType()) {
            if (type.isLocal() || type.isAnonymous() || Flags.isPrivate(type.getFlags())) {
                nearest = type.getDeclaringType();
            }
        }
        return nearest;
    }

    private static boolean isTopLevel(IType type) throws JavaModelException {
        return !type.isMember() && !type.isAnonymous() && !type.isLocal();
    }
}
