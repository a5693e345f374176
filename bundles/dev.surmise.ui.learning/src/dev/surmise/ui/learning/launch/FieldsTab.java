package dev.surmise.ui.learning.launch;

import dev.surmise.timed.logs.Vocabulary;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.SpecEditors;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.FilteredResourcesSelectionDialog;

/** A tab with a text box for each of a range of fields. */
public final class FieldsTab extends AbstractLaunchConfigurationTab {
    private final String name;
    private final String note;
    private final List<Field> fields;
    private final HelpPage help;
    private final Map<Field, Text> boxes = new EnumMap<>(Field.class);
    private final Map<Field, Button> flags = new EnumMap<>(Field.class);

    FieldsTab(String name, String note, Field first, Field last, HelpPage help) {
        this(name, note, List.copyOf(EnumSet.range(first, last)), help);
    }

    public FieldsTab(String name, String note, List<Field> fields, HelpPage help) {
        this.name = name;
        this.note = note;
        this.fields = fields;
        this.help = help;
        setHelpContextId(help.contextId());
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public void createControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).applyTo(area);
        help.attach(area);
        for (Field field : fields) {
            if (field.isFlag()) {
                new Label(area, SWT.NONE);
                Button flag = createCheckButton(area, field.label());
                flag.addListener(SWT.Selection, event -> updateLaunchConfigurationDialog());
                GridDataFactory.swtDefaults().span(3, 1).applyTo(flag);
                flags.put(field, flag);
                continue;
            }
            boolean path = field.extension().isPresent();
            new Label(area, SWT.NONE).setText(field.label() + ":");
            Text box = new Text(area, SWT.BORDER);
            box.addModifyListener(event -> updateLaunchConfigurationDialog());
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(path, false)
                    .span(path ? 2 : 1, 1)
                    .hint(new PixelConverter(box).convertWidthInCharsToPixels(14), SWT.DEFAULT)
                    .applyTo(box);
            boxes.put(field, box);
            if (path) {
                createPushButton(area, field == Field.SAVED_RUN ? "Browse…" : "&Browse…", null)
                        .addListener(SWT.Selection, event -> browse(field, box));
            } else {
                // Inside the box, the dark theme would draw it grey on grey.
                Label hint = new Label(area, SWT.NONE);
                hint.setText(field.hint());
                GridDataFactory.swtDefaults().span(2, 1).applyTo(hint);
            }
        }
        Label label = new Label(area, SWT.WRAP);
        label.setText(note);
        GridDataFactory.fillDefaults().span(4, 1).indent(0, 8).applyTo(label);
        setControl(area);
    }

    private void browse(Field field, Text box) {
        var dialog = new FilteredResourcesSelectionDialog(
                getShell(), false, ResourcesPlugin.getWorkspace().getRoot(), IResource.FILE);
        dialog.setTitle("Choose a File");
        dialog.setInitialPattern("*." + field.extension().orElseThrow());
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFile file) {
            box.setText(file.getFullPath().toString());
        }
    }

    @Override
    public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
        if (fields.contains(Field.FILE)
                && DebugUITools.getSelectedResource() instanceof IFile file
                && SpecEditors.EXTENSION.equals(file.getFileExtension())) {
            Field.FILE.set(configuration, file.getFullPath().toString());
        }
    }

    @Override
    public void initializeFrom(ILaunchConfiguration configuration) {
        try {
            for (Field field : fields) {
                if (field.isFlag()) {
                    flags.get(field).setSelection(!field.text(configuration).isEmpty());
                } else {
                    boxes.get(field).setText(field.text(configuration));
                }
            }
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        boxes.forEach((field, box) -> field.set(configuration, box.getText()));
        flags.forEach((field, flag) -> field.set(configuration, flag.getSelection() ? "true" : ""));
        if (fields.contains(Field.FILE)) {
            IResource file = ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findMember(boxes.get(Field.FILE).getText().strip());
            configuration.setMappedResources(file instanceof IFile ? new IResource[] {file} : null);
        }
    }

    @Override
    public boolean isValid(ILaunchConfiguration stored) {
        try {
            LearnConfiguration configuration = new LearnConfiguration(stored);
            configuration.file();
            configuration.settings();
            configuration.answerTimeout();
            configuration.log(Vocabulary.NONE);
            configuration.savedRun();
            setErrorMessage(null);
            return true;
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
            return false;
        }
    }
}
