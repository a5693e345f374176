package dev.surmise.ui;

import java.util.Optional;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;

/** Finds the class that the user has pointed at. */
public final class JavaSelection {
    private JavaSelection() {}

    /** In a Java editor, the class whose name is at the caret, or else the one around it. */
    public static Optional<IType> type(IJavaElement selected, IWorkbenchPage page, boolean inEditor)
            throws JavaModelException {
        IJavaElement element = selected;
        IEditorPart editor = page.getActiveEditor();
        ITypeRoot edited = inEditor && editor != null ? JavaUI.getEditorInputTypeRoot(editor.getEditorInput()) : null;
        if (edited != null) {
            element = edited;
            if (editor.getSite().getSelectionProvider().getSelection() instanceof ITextSelection caret) {
                element = at(edited, caret.getOffset());
            }
        }
        if (element instanceof ITypeRoot file) {
            return Optional.ofNullable(file.findPrimaryType());
        }
        return Optional.ofNullable(element).map(known -> (IType) known.getAncestor(IJavaElement.TYPE));
    }

    private static IJavaElement at(ITypeRoot file, int offset) throws JavaModelException {
        for (IJavaElement named : file.codeSelect(offset, 0)) {
            // A click on "String" in a signature hardly asks for its adapter.
            if (named instanceof IType type
                    && !type.getPackageFragment().getElementName().equals("java.lang")) {
                return type;
            }
        }
        IJavaElement around = file.getElementAt(offset);
        return around instanceof IMember ? around : file;
    }
}
