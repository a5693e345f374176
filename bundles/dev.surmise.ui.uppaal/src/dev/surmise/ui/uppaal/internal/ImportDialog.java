package dev.surmise.ui.uppaal.internal;

import dev.surmise.timed.uppaal.Template;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.Latest;
import dev.surmise.ui.SpecEditors;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IMessageProvider;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;

/** Asks for a template and its inputs, shows what they give, and writes that beside the UPPAAL file. */
public final class ImportDialog extends TitleAreaDialog {
    public static final String TITLE = "Import UPPAAL Template";

    private final IWorkbenchWindow window;
    private final IFile source;
    private final List<Template> templates;
    private final Latest<Choice, Preview> importer;
    private Combo choice;
    private Table channels;
    private Text fileName;
    private Text result;
    private Text problems;
    private Optional<Preview> preview = Optional.empty();

    private record Choice(Template template, Set<String> inputs) {}

    ImportDialog(IWorkbenchWindow window, IFile source, List<Template> templates) {
        super(window.getShell());
        this.window = window;
        this.source = source;
        this.templates = templates;
        importer = new Latest<>(
                "Importing the template",
                (it, cancellation) -> Preview.of(source, it.template(), it.inputs()),
                (it, made) -> show(made),
                this::setErrorMessage);
        setBlockOnOpen(false);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TITLE);
        HelpPage.UPPAAL.attach(getShell());
        setTitle("Import from " + source.getName());
        var area = (Composite) super.createDialogArea(parent);
        var form = new Composite(area, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(form);

        choice = sized(new Combo(label(form, "&Template:"), SWT.READ_ONLY), 0);
        choice.setItems(templates.stream().map(Template::name).toArray(String[]::new));
        choice.select(0);
        choice.addListener(SWT.Selection, event -> showTemplate());
        channels = sized(new Table(label(form, "Also &inputs:"), SWT.CHECK | SWT.BORDER), 5);
        channels.addListener(SWT.Selection, event -> refresh());
        fileName = sized(new Text(label(form, "&File name:"), SWT.BORDER), 0);
        fileName.setText(source.getFullPath()
                .removeFileExtension()
                .addFileExtension(SpecEditors.EXTENSION)
                .lastSegment());
        fileName.addModifyListener(event -> validate());
        int viewing = SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL;
        result = sized(new Text(label(form, "&Result:"), viewing | SWT.H_SCROLL), 12);
        result.setFont(JFaceResources.getTextFont());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(90), convertHeightInCharsToPixels(12))
                .applyTo(result);
        problems = sized(new Text(label(form, "&Problems:"), viewing | SWT.WRAP), 5);
        form.addDisposeListener(event -> importer.cancel());
        return area;
    }

    @Override
    public void create() {
        super.create();
        getButton(IDialogConstants.OK_ID).setText("I&mport");
        showTemplate();
    }

    @Override
    protected void okPressed() {
        byte[] bytes = preview.flatMap(Preview::text).orElseThrow().getBytes(StandardCharsets.UTF_8);
        try {
            IFile file = target();
            file.create(new ByteArrayInputStream(bytes), false, null);
            IDE.openEditor(window.getActivePage(), file);
            super.okPressed();
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    private void showTemplate() {
        channels.removeAll();
        templates
                .get(choice.getSelectionIndex())
                .sent()
                .forEach(name -> new TableItem(channels, SWT.NONE).setText(name));
        refresh();
    }

    private void refresh() {
        Template template = templates.get(choice.getSelectionIndex());
        Set<String> inputs = Stream.of(channels.getItems())
                .filter(TableItem::getChecked)
                .map(TableItem::getText)
                .collect(Collectors.toSet());
        preview = Optional.empty();
        validate();
        importer.replace(new Choice(template, inputs));
    }

    private void show(Preview made) {
        preview = Optional.of(made);
        result.setText(made.text().orElse(""));
        problems.setText(made.problems());
        validate();
    }

    private void validate() {
        String name = fileName.getText();
        boolean valid = name.endsWith("." + SpecEditors.EXTENSION)
                && source.getWorkspace().validateName(name, IResource.FILE).isOK();
        boolean free = valid && !target().exists();
        boolean ready = preview.flatMap(Preview::text).isPresent();
        setErrorMessage(free ? null : valid ? name + " exists already." : "Enter a file name that ends in .surmise.");
        if (preview.filter(it -> !it.problems().isEmpty()).isEmpty()) {
            setMessage("Choose a template. Check each channel that is an input, although it is written with a !.");
        } else if (ready) {
            setMessage("The result differs from the template, as Problems explains.", IMessageProvider.WARNING);
        } else {
            setMessage(
                    "The template cannot be imported like this, as Problems explains.", IMessageProvider.INFORMATION);
        }
        getButton(IDialogConstants.OK_ID).setEnabled(free && ready);
    }

    private IFile target() {
        return source.getParent().getFile(IPath.fromOSString(fileName.getText()));
    }

    private static Composite label(Composite form, String text) {
        var label = new Label(form, SWT.NONE);
        label.setText(text);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 6)
                .applyTo(label);
        return form;
    }

    /** With 0 lines, it keeps its own height. */
    private <T extends Control> T sized(T control, int lines) {
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(90), lines == 0 ? SWT.DEFAULT : convertHeightInCharsToPixels(lines))
                .applyTo(control);
        return control;
    }
}
