package dev.surmise.ui.adapter.internal;

import dev.surmise.ui.adapter.NewAdapterWizard;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the wizard from a context menu. */
public final class NewAdapterHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        NewAdapterWizard wizard = new NewAdapterWizard();
        wizard.init(PlatformUI.getWorkbench(), HandlerUtil.getCurrentStructuredSelection(event));
        new WizardDialog(HandlerUtil.getActiveShell(event), wizard).open();
        return null;
    }
}
