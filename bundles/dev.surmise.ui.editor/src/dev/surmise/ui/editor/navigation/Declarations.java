package dev.surmise.ui.editor.navigation;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.JavaReference;
import dev.surmise.lang.editing.Occurrence;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.Failures;
import dev.surmise.ui.editor.adapters.AdapterClasses;
import dev.surmise.ui.editor.text.Background;
import dev.surmise.ui.editor.text.Snapshot;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.texteditor.ITextEditor;

/** Goes from a use of a name to its declaration, and from an input's declaration, a class or a method into Java. */
final class Declarations {
    private Declarations() {}

    static void open(ITextEditor editor, int offset) {
        Background.request(
                editor,
                "Finding the declaration",
                (snapshot, monitor) -> jump(editor, snapshot, offset, monitor),
                Runnable::run);
    }

    private static Runnable jump(ITextEditor editor, Snapshot snapshot, int offset, IProgressMonitor monitor)
            throws BadInputException, CoreException {
        SpecText spec = snapshot.spec();
        Optional<Span> declared = spec.occurrences(offset).stream()
                .filter(Occurrence::declaration)
                .map(Occurrence::span)
                .findFirst();
        boolean elsewhere = declared.filter(span -> !span.touches(offset)).isPresent();
        Optional<JavaReference> reference = spec.javaReference(offset);
        if (!elsewhere && reference.isPresent()) {
            IJavaElement element = element(snapshot, reference.get(), monitor);
            return () -> reveal(element);
        }
        Span span = declared.orElseThrow(() -> missing("There is no declared name here."));
        return () -> editor.selectAndReveal(span.offset(), span.length());
    }

    private static IJavaElement element(Snapshot snapshot, JavaReference reference, IProgressMonitor monitor)
            throws BadInputException, CoreException {
        String name = reference.className();
        IProject project = snapshot.file()
                .orElseThrow(() -> missing("This file is in no project, so " + name + " cannot be found."))
                .getProject();
        IType type = AdapterClasses.find(project, name, monitor)
                .orElseThrow(() -> missing(name + " is not on the project's build path."));
        if (reference.method().isPresent()) {
            String method = reference.method().get();
            return AdapterClasses.oracle(type, method, monitor)
                    .orElseThrow(() -> missing(name + " has no method " + method + " that takes a string."));
        }
        if (reference.input().isEmpty()) {
            return type;
        }
        String input = reference.input().get();
        return AdapterClasses.method(type, input, monitor)
                .orElseThrow(() -> missing(name + " has no @Input method for " + input + "."));
    }

    private static void reveal(IJavaElement element) {
        try {
            JavaUI.openInEditor(element);
        } catch (CoreException e) {
            Failures.unexpected(element.getElementName() + " could not be opened.", e);
        }
    }

    private static BadInputException missing(String message) {
        return new BadInputException("no-declaration", message);
    }
}
