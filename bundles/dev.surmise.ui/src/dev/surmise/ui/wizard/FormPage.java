package dev.surmise.ui.wizard;

import dev.surmise.core.time.Time;
import dev.surmise.ui.Forms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.FilteredResourcesSelectionDialog;

/** A page of labelled fields. */
public abstract class FormPage extends WizardPage {
    private final List<Runnable> keepers = new ArrayList<>();

    protected FormPage(String title, String prompt) {
        super(title, title, null);
        setDescription(prompt);
    }

    /** Adds the fields to a grid of two columns. */
    protected abstract void fill(Composite form);

    /** Keeps the choices for the next time. */
    public void remember() {
        keepers.forEach(Runnable::run);
    }

    @Override
    public final void createControl(Composite parent) {
        initializeDialogUnits(parent);
        Composite form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(form);
        setControl(form);
        fill(form);
        Dialog.applyDialogFont(form);
    }

    /** A wizard gives its pages no focus, and on Linux it may then take no key until the first click. */
    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            getControl().setFocus();
        }
    }

    /** Puts a label before the field that is made next. */
    public static Composite label(Composite form, String text) {
        WidgetFactory.label(SWT.NONE).text(text).create(form);
        return form;
    }

    /** @param hint shown while it is empty */
    public static Text field(Composite form, String label, String hint) {
        Text field = Forms.field(label(form, label));
        field.setMessage(hint);
        return field;
    }

    public static Combo combo(Composite form, String label, int style, List<String> items) {
        Combo combo = new Combo(label(form, label), style);
        combo.setItems(items.toArray(String[]::new));
        Forms.wide().hint(200, SWT.DEFAULT).applyTo(combo);
        return combo;
    }

    /** Lets the user pick a file of the project, and puts its path into the field. */
    protected final void browse(Text field, IProject project, String title, String pattern) {
        var dialog = new FilteredResourcesSelectionDialog(getShell(), false, project, IResource.FILE);
        dialog.setTitle(title);
        dialog.setInitialPattern(pattern);
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFile file) {
            field.setText(file.getProjectRelativePath().toString());
        }
    }

    /** A field whose text is remembered. */
    protected final Text field(Composite form, String label, String hint, Memory memory, String key, Runnable changed) {
        Text field = field(form, label, hint);
        field.setText(memory.get(key).orElse(""));
        field.addModifyListener(event -> changed.run());
        keepers.add(() -> memory.put(key, field.getText()));
        return field;
    }

    public static Optional<Duration> timeLimit(Text field) {
        return value(field).flatMap(Time::parse).flatMap(Time::asTimeLimit);
    }

    public static Optional<String> timeLimitError(Text field) {
        return value(field)
                .filter(it -> timeLimit(field).isEmpty())
                .map(it -> "Enter a time such as 30s or 5min, or none.");
    }

    protected final Text seedField(Composite form, long usual, Memory memory, Runnable changed) {
        return field(form, "&Seed:", String.valueOf(usual), memory, "seed", changed);
    }

    /** Empty unless the text is a whole number. */
    public static Optional<Long> seed(String text) {
        return Optional.of(text.strip()).filter(it -> it.matches("-?\\d{1,18}")).map(Long::valueOf);
    }

    public static Optional<String> seedError(Text field) {
        return value(field).filter(it -> seed(it).isEmpty()).map(it -> "Enter a whole number as the seed, or none.");
    }

    /** Empty unless the field holds a whole number from 1 up, of at most nine digits. */
    public static Optional<Integer> count(Text field) {
        return value(field).filter(it -> it.matches("[1-9]\\d{0,8}")).map(Integer::valueOf);
    }

    public static Optional<String> value(Text field) {
        return Optional.of(field.getText().strip()).filter(it -> !it.isEmpty());
    }

    /** Shows or hides a field, and the label before it. */
    public static void showField(Control field, boolean shown) {
        List<Control> all = List.of(field.getParent().getChildren());
        Forms.show(all.get(all.indexOf(field) - 1), shown);
        Forms.show(field, shown);
    }

    /** Gives a table or a list all the room that is left. */
    protected final void spread(Control control, int lines) {
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(100), convertHeightInCharsToPixels(lines))
                .applyTo(control);
    }

    /** Finish waits while there is an error. */
    protected final void judge(Optional<String> error) {
        setErrorMessage(error.orElse(null));
        setPageComplete(error.isEmpty());
    }
}
