package dev.surmise.ui.compare;

import dev.surmise.ui.SelectedFiles;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Compares two selected files with each other, or one with its history. */
public final class CompareHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        List<IFile> files = SelectedFiles.all(event);
        if (files.size() == 1) {
            History.choose(
                    page,
                    files.get(0),
                    earlier -> CompareJob.start(page, earlier, Source.of(files.get(0), "the current file")));
        } else if (files.size() == 2) {
            boolean namesakes = files.get(0).getName().equals(files.get(1).getName());
            List<Source> sources = files.stream()
                    .map(file -> Source.of(
                            file, namesakes ? file.getFullPath().makeRelative().toString() : file.getName()))
                    .toList();
            CompareJob.start(page, sources.get(0), sources.get(1));
        }
        return null;
    }
}
