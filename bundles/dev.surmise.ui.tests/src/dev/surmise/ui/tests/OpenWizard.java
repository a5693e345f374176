package dev.surmise.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;

/** A wizard on the screen, worked through its widgets. */
public record OpenWizard(Shell shell) {
    public static Optional<OpenWizard> titled(String title) {
        return Stream.of(Display.getCurrent().getShells())
                .filter(it -> it.getText().equals(title))
                .findFirst()
                .map(OpenWizard::new);
    }

    /** The field after a label of the page that is shown. */
    public <T extends Control> T field(String label, Class<T> type) {
        Label found = visible(Label.class)
                .filter(it -> it.getText().replace("&", "").equals(label + ":"))
                .findFirst()
                .orElseThrow();
        List<Control> all = List.of(found.getParent().getChildren());
        return Controls.within(all.get(all.indexOf(found) + 1), type)
                .findFirst()
                .orElseThrow();
    }

    public void type(String label, String text) {
        field(label, Text.class).setText(text);
    }

    public void choose(String label, String item) {
        Combo combo = field(label, Combo.class);
        combo.select(combo.indexOf(item));
        combo.notifyListeners(SWT.Selection, new Event());
    }

    /** All text in the fields of the page that is shown. */
    public String text() {
        return visible(Text.class).map(Text::getText).collect(Collectors.joining("\n"));
    }

    public Table table() {
        return visible(Table.class).findFirst().orElseThrow();
    }

    public List<String> headings() {
        return Stream.of(table().getColumns()).map(TableColumn::getText).toList();
    }

    public void tickRow(String name) {
        tickRow(table(), name, true);
    }

    public static void tickRow(Table table, String name, boolean ticked) {
        TableItem row = Stream.of(table.getItems())
                .filter(it -> it.getText().equals(name))
                .findFirst()
                .orElseThrow();
        row.setChecked(ticked);
        notifyTick(table, row);
    }

    public void tickFile(IFile file) {
        Tree tree = visible(Tree.class).findFirst().orElseThrow();
        TreeItem item = Stream.of(tree.getItems())
                .flatMap(project -> Stream.of(project.getItems()))
                .filter(it -> file.equals(it.getData()))
                .findFirst()
                .orElseThrow();
        item.setChecked(true);
        notifyTick(tree, item);
    }

    /** The error, or else the message, at the top. */
    public String message() {
        IWizardPage page = ((WizardDialog) shell.getData()).getCurrentPage();
        return Optional.ofNullable(page.getErrorMessage())
                .map(it -> "Error: " + it)
                .orElse(String.valueOf(page.getMessage()));
    }

    public boolean canFinish() {
        return button("Finish").isEnabled();
    }

    public void press(String text) {
        assertTrue(button(text).isEnabled(), text);
        button(text).notifyListeners(SWT.Selection, new Event());
    }

    private Button button(String text) {
        return Controls.within(shell, Button.class)
                .filter(it -> it.getText().replace("&", "").startsWith(text))
                .findFirst()
                .orElseThrow();
    }

    private <T extends Control> Stream<T> visible(Class<T> type) {
        return Controls.within(shell, type).filter(Control::isVisible);
    }

    public static void notifyTick(Control control, Widget item) {
        Event event = new Event();
        event.item = item;
        event.detail = SWT.CHECK;
        control.notifyListeners(SWT.Selection, event);
    }
}
