package dev.surmise.ui.uppaal.internal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.uppaal.Template;
import dev.surmise.timed.uppaal.UppaalXml;
import dev.surmise.ui.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** Reads the selected file in the background, and then asks what to import. */
public final class ImportHandler extends AbstractHandler {
    private static final String REFUSED = "Cannot Import";

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        IFile file =
                Adapters.adapt(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IFile.class);
        if (file != null) {
            Job.create("Reading " + file.getName(), monitor -> {
                        read(file, window);
                    })
                    .schedule();
        }
        return null;
    }

    private static void read(IFile file, IWorkbenchWindow window) {
        try (InputStream in = file.getContents(true)) {
            byte[] bytes = in.readNBytes(UppaalXml.MAX_CHARACTERS + 1);
            List<Template> templates = UppaalXml.templates(new String(bytes, Charset.forName(file.getCharset())));
            window.getWorkbench().getDisplay().asyncExec(() -> new ImportDialog(window, file, templates).open());
        } catch (BadInputException e) {
            Failures.tell(REFUSED, Failures.describe(file, e.problems().get(0)));
        } catch (IOException | CoreException e) {
            Failures.tell(REFUSED, "Could not read " + file.getName() + ".\n\n" + e.getMessage());
        }
    }
}
