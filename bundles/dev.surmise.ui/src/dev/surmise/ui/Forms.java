package dev.surmise.ui;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Text;

/** The layout that dialogs share. */
public final class Forms {
    private Forms() {}

    public static GridDataFactory wide() {
        return GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false);
    }

    public static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).applyTo(row);
        wide().applyTo(row);
        return row;
    }

    public static Group group(Composite parent, String title, int columns) {
        Group group = new Group(parent, SWT.NONE);
        group.setText(title);
        GridLayoutFactory.swtDefaults().numColumns(columns).applyTo(group);
        wide().applyTo(group);
        return group;
    }

    public static Text field(Composite parent) {
        return WidgetFactory.text(SWT.BORDER)
                .layoutData(wide().hint(200, SWT.DEFAULT).create())
                .create(parent);
    }

    /** A read-only field in the editors' font. */
    public static StyledText code(Composite parent, int style) {
        StyledText field = new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | style);
        field.setFont(JFaceResources.getTextFont());
        field.setMargins(4, 4, 4, 4);
        field.setAlwaysShowScrollBars(false);
        return field;
    }

    /** A hidden control takes no room. */
    public static void show(Control control, boolean shown) {
        control.setVisible(shown);
        GridData data = control.getLayoutData() instanceof GridData own ? own : new GridData();
        data.exclude = !shown;
        control.setLayoutData(data);
        control.requestLayout();
    }

    /** Puts text on the clipboard, which takes no empty one. */
    public static void copy(String text) {
        if (!text.isEmpty()) {
            Clipboard clipboard = new Clipboard(Display.getCurrent());
            clipboard.setContents(new String[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }

    /** Enter would otherwise press the dialog's OK. */
    public static void onEnter(Control control, Runnable action) {
        control.addTraverseListener(event -> {
            if (event.detail == SWT.TRAVERSE_RETURN) {
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
                action.run();
            }
        });
    }

    public static Button button(Composite parent, String label, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(label)
                .onSelect(event -> action.run())
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.BEGINNING)
                        .hint(96, SWT.DEFAULT)
                        .create())
                .create(parent);
    }
}
