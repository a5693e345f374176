package dev.surmise.ui.tests;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.wizard.IWizardContainer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.ListDialog;
import org.eclipse.ui.dialogs.SaveAsDialog;

/** Presses F1 in each of Surmise's dialogs that a test shows, and notes those in which no page opens. */
final class DialogsWithoutHelp implements Listener {
    private final List<String> titles = new ArrayList<>();

    List<String> titles() {
        return titles;
    }

    @Override
    public void handleEvent(Event event) {
        if (event.widget instanceof Shell shell && shell.getData() instanceof Dialog dialog && isOurs(dialog)) {
            Control area = dialog instanceof IWizardContainer wizard
                    ? wizard.getCurrentPage().getControl()
                    : shell;
            if (!Controls.within(area, Control.class)
                    .map(HelpKey::press)
                    .allMatch(pages -> pages.size() == 1 && pages.get(0).startsWith(HelpKey.DOCS))) {
                titles.add(shell.getText());
            }
        }
    }

    private static boolean isOurs(Dialog dialog) {
        Object owner = dialog instanceof IWizardContainer wizard && wizard.getCurrentPage() != null
                ? wizard.getCurrentPage().getWizard()
                : dialog;
        return owner.getClass().getName().startsWith("dev.surmise.")
                || dialog instanceof ListDialog
                || dialog instanceof ElementListSelectionDialog
                || dialog instanceof SaveAsDialog;
    }
}
