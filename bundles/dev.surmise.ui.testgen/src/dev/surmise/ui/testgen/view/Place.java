package dev.surmise.ui.testgen.view;

import dev.surmise.ui.SpecEditors;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * A place in the code under test.
 *
 * @param method counts where the line is not known
 * @param line as it was when the tests were generated, or 0
 */
record Place(IType type, String method, int line) {
    void open() throws CoreException {
        IEditorPart editor = JavaUI.openInEditor(member());
        Optional<IMarker> marker = UnreachedMarkers.at(type, line);
        if (marker.isPresent()) {
            IDE.gotoMarker(editor, marker.get());
        } else if (line > 0 && editor instanceof ITextEditor text && SpecEditors.document(text) != null) {
            try {
                IRegion region = SpecEditors.document(text).getLineInformation(line - 1);
                text.selectAndReveal(region.getOffset(), region.getLength());
            } catch (BadLocationException gone) {
                // The file has become shorter, so its method is the nearest place.
            }
        }
    }

    private IMember member() throws JavaModelException {
        for (IMethod candidate : type.getMethods()) {
            if (method.equals(candidate.getElementName())) {
                return candidate;
            }
        }
        return type;
    }
}
