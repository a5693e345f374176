package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.Failures;
import dev.surmise.ui.Forms;
import dev.surmise.ui.HelpPage;
import java.util.Optional;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.ui.IJavaElementSearchConstants;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.SelectionDialog;

/** A field for a class that a project can use, with a button to search for one. */
final class ClassChoice {
    private final IJavaProject project;
    private final Composite row;
    private final Text name;
    private String offered;

    ClassChoice(Composite form, IJavaProject project, String initial, Runnable changed) {
        this.project = project;
        row = Forms.row(form, 2);
        name = Forms.field(row);
        name.setMessage("such as com.acme.Connection");
        name.setText(initial);
        offered = initial;
        name.addModifyListener(event -> changed.run());
        Forms.button(row, "Bro&wse…", this::browse);
    }

    Composite control() {
        return row;
    }

    String text() {
        return name.getText().strip();
    }

    /** The search for a class in another's file waits for the indexer, so a half-typed name is spared it. */
    Optional<IType> type() {
        if (text().isEmpty()) {
            return Optional.empty();
        }
        String dotted = text().replace('$', '.');
        try {
            return Optional.ofNullable(
                    text().equals(offered)
                            ? project.findType(dotted, new NullProgressMonitor())
                            : project.findType(dotted));
        } catch (JavaModelException closed) {
            return Optional.empty();
        }
    }

    private void browse() {
        try {
            SelectionDialog dialog = JavaUI.createTypeDialog(
                    row.getShell(),
                    null,
                    SearchEngine.createJavaSearchScope(new IJavaElement[] {project}),
                    IJavaElementSearchConstants.CONSIDER_ALL_TYPES,
                    false,
                    text());
            dialog.setTitle("Class to Record");
            dialog.setMessage("Enter the name of the class whose calls are checked:");
            if (HelpPage.CHECK_TRACES.open(dialog) == Window.OK && dialog.getResult()[0] instanceof IType type) {
                offered = type.getFullyQualifiedName('.');
                name.setText(offered);
            }
        } catch (JavaModelException e) {
            Failures.tell("Cannot Search", e.getMessage());
        }
    }
}
