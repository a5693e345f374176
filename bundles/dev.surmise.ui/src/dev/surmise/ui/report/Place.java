package dev.surmise.ui.report;

import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;

/** A place in the user's code. */
@FunctionalInterface
public interface Place {
    IEditorPart open() throws CoreException;

    /** Opens it, or tells the user why not. */
    default void visit() {
        try {
            open();
        } catch (CoreException e) {
            Failures.tell("Cannot Open", e.getMessage());
        }
    }

    /**
     * @param method counts where the line is not known
     * @param line from 1, or 0
     */
    static Place of(IType type, String method, int line) {
        return () -> {
            IEditorPart editor = JavaUI.openInEditor(member(type, method));
            if (line > 0 && editor instanceof ITextEditor text && SpecEditors.document(text) != null) {
                try {
                    IRegion region = SpecEditors.document(text).getLineInformation(line - 1);
                    text.selectAndReveal(region.getOffset(), region.getLength());
                } catch (BadLocationException gone) {
                    // The file has become shorter, so its method is the nearest place.
                }
            }
            return editor;
        };
    }

    private static IMember member(IType type, String method) throws JavaModelException {
        for (IMethod candidate : type.getMethods()) {
            if (method.equals(candidate.getElementName())) {
                return candidate;
            }
        }
        return type;
    }
}
