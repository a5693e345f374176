package dev.surmise.ui.learning.launch;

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
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.FilteredResourcesSelectionDialog;

/** A tab with a text box for each of a range of fields. */
public final class FieldsTab extends AbstractLaunchConfigurationTab {
    private final String name;
    private final String note;
    private final List<Field> fields;
    private final Map<Field, Text> boxes = new EnumMap<>(Field.class);

    FieldsTab(String name, String note, Field first, Field last) {
        this(name, note, List.copyOf(EnumSet.range(first, last)));
    }

    public FieldsTab(String name, String note, List<Field> fields) {
        this.name = name;
        this.note = note;
        this.fields = fields;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public void createControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).applyTo(area);
        for (Field field : fields) {
            new Label(area, SWT.NONE).setText(field.label() + ":");
            Text box = new Text(area, SWT.BORDER);
            box.addModifyListener(event -> updateLaunchConfigurationDialog());
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(field == Field.FILE, false)
                    .span(field == Field.FILE ? 2 : 1, 1)
                    .hint(new PixelConverter(box).convertWidthInCharsToPixels(14), SWT.DEFAULT)
                    .applyTo(box);
            boxes.put(field, box);
            if (field == Field.FILE) {
                createPushButton(area, "&Browse…", null).addListener(SWT.Selection, event -> browse(box));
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

    private void browse(Text box) {
        var dialog = new FilteredResourcesSelectionDialog(
                getShell(), false, ResourcesPlugin.getWorkspace().getRoot(), IResource.FILE);
        dialog.setTitle("Choose a Specification");
        dialog.setInitialPattern("*." + SpecEditors.EXTENSION);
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
                boxes.get(field).setText(field.text(configuration));
            }
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        boxes.forEach((field, box) -> field.set(configuration, box.getText()));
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
            setErrorMessage(null);
            return true;
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
            return false;
        }
    }
}
