package dev.surmise.ui.regex;

import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.dialog.RepairDialog;
import dev.surmise.ui.regex.source.RegexFinder;
import dev.surmise.ui.regex.source.RegexSite;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the repair dialog on the regex at the Java editor's caret. */
public final class RepairHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        repair(HandlerUtil.getActiveEditor(event));
        return null;
    }

    static void repair(IEditorPart editor) {
        RepairDialog.openOnJava(editor.getSite().getShell(), () -> find(editor));
    }

    private static RegexSite find(IEditorPart editor) throws CoreException {
        if (!(JavaUI.getEditorInputJavaElement(editor.getEditorInput()) instanceof ICompilationUnit unit)
                || !unit.getJavaProject().isOnClasspath(unit)) {
            throw Failures.refusal("The file is not on the build path of a Java project.");
        }
        ITextSelection caret =
                (ITextSelection) editor.getSite().getSelectionProvider().getSelection();
        return RegexFinder.find(unit, caret.getOffset() + caret.getLength() / 2);
    }
}
