package dev.surmise.ui.compare;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFileState;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.team.core.RepositoryProvider;
import org.eclipse.team.core.history.IFileHistory;
import org.eclipse.team.core.history.IFileHistoryProvider;
import org.eclipse.team.core.history.IFileRevision;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ListDialog;

/** Lets the user choose an earlier version of a file, from Eclipse's local history or from a team provider. */
final class History {
    private static final int SHORT_ID = 8;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

    private record Entry(long time, String origin, Source source) {
        String line() {
            return when(time) + "    " + origin;
        }
    }

    private History() {}

    /** Reads the history in the background, and then asks. */
    static void choose(IWorkbenchPage page, IFile file, Consumer<Source> chosen) {
        ICoreRunnable reading = monitor -> {
            List<Entry> entries = entries(file, monitor);
            if (monitor.isCanceled()) {
                return;
            }
            if (entries.isEmpty()) {
                Failures.tell(CompareJob.REFUSED, file.getName() + " has no history yet. Each save adds to it.");
            } else {
                PlatformUI.getWorkbench()
                        .getDisplay()
                        .asyncExec(() -> ask(page.getWorkbenchWindow().getShell(), file, entries, chosen));
            }
        };
        Job.create("Reading the history of " + file.getName(), reading).schedule();
    }

    private static List<Entry> entries(IFile file, IProgressMonitor monitor) throws CoreException {
        List<Entry> entries = new ArrayList<>();
        for (IFileState state : file.getHistory(monitor)) {
            String label = "the version of " + when(state.getModificationTime());
            entries.add(new Entry(
                    state.getModificationTime(),
                    "Local history",
                    new Source(label, file, unused -> Source.text(state, file))));
        }
        RepositoryProvider team = RepositoryProvider.getProvider(file.getProject());
        IFileHistoryProvider provider = team == null ? null : team.getFileHistoryProvider();
        IFileHistory history =
                provider == null ? null : provider.getFileHistoryFor(file, IFileHistoryProvider.NONE, monitor);
        if (history != null) {
            for (IFileRevision revision : history.getFileRevisions()) {
                entries.add(entry(revision, file));
            }
        }
        entries.sort(Comparator.comparingLong(Entry::time).reversed());
        return entries;
    }

    private static Entry entry(IFileRevision revision, IFile file) {
        String id = Objects.requireNonNullElse(revision.getContentIdentifier(), "");
        String shortId = id.substring(0, Math.min(SHORT_ID, id.length()));
        String subject = Objects.requireNonNullElse(revision.getComment(), "")
                .lines()
                .findFirst()
                .orElse("");
        return new Entry(
                revision.getTimestamp(),
                shortId + "  " + subject,
                new Source("revision " + shortId, file, monitor -> Source.text(revision.getStorage(monitor), file)));
    }

    private static void ask(Shell shell, IFile file, List<Entry> entries, Consumer<Source> chosen) {
        ListDialog dialog = new ListDialog(shell);
        dialog.setTitle("Compare Behaviour");
        dialog.setMessage("&Compare " + file.getName().replace("&", "&&") + " with:");
        dialog.setContentProvider(ArrayContentProvider.getInstance());
        dialog.setLabelProvider(LabelProvider.createTextProvider(entry -> ((Entry) entry).line()));
        dialog.setInput(entries);
        dialog.setInitialElementSelections(List.of(entries.get(0)));
        dialog.setWidthInChars(80);
        if (HelpPage.COMPARE.open(dialog) == ListDialog.OK && dialog.getResult().length > 0) {
            chosen.accept(((Entry) dialog.getResult()[0]).source());
        }
    }

    private static String when(long millis) {
        return TIME.format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
    }
}
