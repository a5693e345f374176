package dev.surmise.examples;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.help.AbstractHelpUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** Shows the manual in the system's browser. Eclipse's own help window would need a web server in this Eclipse. */
public final class BrowserHelp extends AbstractHelpUI {
    private static final String BUNDLE = "dev.surmise.ui.help";
    private static final String PREFIX = "/" + BUNDLE + "/";

    @Override
    public void displayHelp() {
        displayHelpResource(PREFIX + "html/README.html");
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        IHelpResource[] topics = context.getRelatedTopics();
        displayHelpResource(topics.length == 0 ? "" : topics[0].getHref());
    }

    @Override
    public void displayHelpResource(String href) {
        if (!href.startsWith(PREFIX)) {
            displayHelp();
            return;
        }
        try {
            // This unpacks the whole bundle, so that links and pictures work.
            URL folder = FileLocator.toFileURL(Platform.getBundle(BUNDLE).getEntry("/"));
            String address = new File(folder.getPath()).toPath().toUri() + href.substring(PREFIX.length());
            if (!Program.launch(address)) {
                MessageDialog.openInformation(
                        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
                        "Help",
                        "No browser could be started. The page is " + address);
            }
        } catch (IOException e) {
            StatusManager.getManager()
                    .handle(Status.error("The manual cannot be unpacked.", e), StatusManager.LOG | StatusManager.SHOW);
        }
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }
}
