package dev.surmise.ui;

import java.util.Locale;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** The places in the manual that F1 opens. The help bundle's contexts.xml says where each is. */
public enum HelpPage {
    ADAPTER,
    EXAMPLES,
    LEARNING,
    LEARNING_FROM_LOGS,
    SAVED_RUNS,
    EDITOR,
    DIAGRAM,
    CHECK,
    JUNIT,
    COMPARE,
    UPPAAL,
    REPAIR,
    REGEX_ORACLES,
    INFER,
    CHECK_TRACES,
    TESTS_DIALOG,
    TESTS_VIEW,
    TESTS_PREVIEW,
    CONTRACTS_DIALOG,
    CONTRACTS_VIEW,
    INSERT_JML;

    public String contextId() {
        return "dev.surmise.ui.help." + name().toLowerCase(Locale.ROOT);
    }

    /** For a control, and all in it that has no help of its own. */
    public void attach(Control control) {
        PlatformUI.getWorkbench().getHelpSystem().setHelp(control, contextId());
    }

    /** For a whole dialog. This overrides the general help that Eclipse gives to parts such as a preview. */
    public void cover(Shell shell) {
        attach(shell);
        Listener filter = event -> {
            if (event.widget instanceof Control control && control.getShell() == shell) {
                event.type = SWT.None;
                PlatformUI.getWorkbench().getHelpSystem().displayHelp(contextId());
            }
        };
        Display display = shell.getDisplay();
        display.addFilter(SWT.Help, filter);
        shell.addDisposeListener(event -> display.removeFilter(SWT.Help, filter));
    }

    /** Opens a dialog that this page covers, and gives its return code. */
    public int open(Window dialog) {
        if (dialog.getShell() == null) {
            dialog.create();
        }
        cover(dialog.getShell());
        return dialog.open();
    }
}
