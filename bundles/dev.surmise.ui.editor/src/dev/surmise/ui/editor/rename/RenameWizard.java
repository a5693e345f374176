package dev.surmise.ui.editor.rename;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.change.ChangeWizard;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for the new name, and offers a preview. */
final class RenameWizard extends ChangeWizard {
    private final Rename rename;

    RenameWizard(Rename rename) {
        super(rename, PREVIEW_EXPAND_FIRST_NODE, HelpPage.EDITOR);
        this.rename = rename;
        setDefaultPageTitle("Rename");
    }

    @Override
    protected void addUserInputPages() {
        addPage(new UserInputWizardPage("name") {
            @Override
            public void createControl(Composite parent) {
                Composite row = new Composite(parent, SWT.NONE);
                GridLayoutFactory.swtDefaults().numColumns(2).applyTo(row);
                new Label(row, SWT.NONE).setText("New na&me:");
                Text name = new Text(row, SWT.BORDER);
                GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
                name.setText(rename.oldName());
                name.selectAll();
                name.addModifyListener(event -> {
                    String typed = name.getText().strip();
                    rename.setNewName(typed);
                    setPageComplete(!typed.isEmpty() && !typed.equals(rename.oldName()));
                });
                setPageComplete(false);
                setControl(row);
                Dialog.applyDialogFont(row);
                name.setFocus();
            }
        });
    }
}
