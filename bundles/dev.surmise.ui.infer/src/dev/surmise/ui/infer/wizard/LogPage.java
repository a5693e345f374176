package dev.surmise.ui.infer.wizard;

import dev.surmise.core.Problem;
import dev.surmise.traces.reading.Preview;
import dev.surmise.ui.Forms;
import dev.surmise.ui.Latest;
import dev.surmise.ui.infer.source.Glimpse;
import dev.surmise.ui.infer.source.Logs;
import dev.surmise.ui.wizard.Memory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ide.IDE;

/** Shows how logs will be read, and lets the user correct that. The files are read in the background. */
final class LogPage extends SourcePage {
    private final Latest<Logs, Glimpse> reader =
            new Latest<>("Previewing logs", Glimpse::of, (logs, it) -> show(it), this::setErrorMessage);
    private List<IFile> files;
    private Optional<Glimpse> glimpse = Optional.empty();
    private Combo shown;
    private ReadingFields fields;
    private PreviewTable table;

    /** Until the user has changed something, a problem is a prompt and no error. */
    private boolean touched;

    LogPage(List<IFile> files) {
        super("Traces", "Check how the log is read. A trace is one run, session or object, and has events in order.");
        this.files = files;
        setPageComplete(false);
    }

    @Override
    protected void fill(Composite form) {
        fields = new ReadingFields(form, () -> {
            touched = true;
            refresh();
        });
        shown = new Combo(label(form, "&Preview of:"), SWT.READ_ONLY);
        Forms.wide().applyTo(shown);
        shown.addListener(SWT.Selection, event -> glimpse.ifPresent(this::show));
        table = new PreviewTable(form);
        spread(table.control(), 12);
        form.addDisposeListener(event -> reader.cancel());
        setFiles(files);
    }

    void setFiles(List<IFile> chosen) {
        files = chosen;
        glimpse = Optional.empty();
        shown.setItems(files.stream().map(it -> it.getFullPath().toString()).toArray(String[]::new));
        shown.select(0);
        if (!files.isEmpty() && !touched) {
            fields.recall(memory());
            // Filling the fields in is not the user's doing.
            touched = false;
        }
        refresh();
    }

    private void refresh() {
        setPageComplete(false);
        reader.cancel();
        if (!files.isEmpty()) {
            reader.queue(new Logs(files, fields.options()));
        }
    }

    private void show(Glimpse fresh) {
        glimpse = Optional.of(fresh);
        Preview preview = fresh.previews().get(Math.max(0, shown.getSelectionIndex()));
        fields.show(fresh.format(), preview);
        table.show(preview);
        Optional<String> message = fresh.problem().map(it -> it.message().replaceAll("\\s*\n\\s*", " "));
        boolean blocked = fresh.problem()
                .filter(it -> it.severity() == Problem.Severity.ERROR)
                .isPresent();
        setMessage(message.orElse(null), blocked ? INFORMATION : WARNING);
        setErrorMessage(message.filter(it -> blocked && touched).orElse(null));
        setPageComplete(!blocked);
        // Finish on an earlier page waits for this one too.
        getContainer().updateButtons();
    }

    @Override
    Memory memory() {
        return Memory.of(files.get(0));
    }

    @Override
    public void remember() {
        files.forEach(file -> fields.remember(Memory.of(file)));
    }

    @Override
    IPath proposal() {
        IFile first = files.get(0);
        String name = Stream.of(first.getName().replaceFirst("(?<=.)\\..*", "").split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        return first.getParent().getFullPath().append(name.isEmpty() ? "Traces" : name);
    }

    @Override
    boolean saveEditors() {
        return IDE.saveAllEditors(files.toArray(IResource[]::new), true);
    }

    @Override
    Logs source() {
        return glimpse.orElseThrow().logs();
    }
}
