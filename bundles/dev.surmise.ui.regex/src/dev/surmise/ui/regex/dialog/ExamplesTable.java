package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Strings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Strings that the user knows to be right or wrong. */
final class ExamplesTable {
    private final Map<String, Boolean> examples = new LinkedHashMap<>();
    private final Runnable changed;
    private final Text entry;
    private final Table table;

    ExamplesTable(Composite parent, Runnable changed) {
        this.changed = changed;
        Composite group = Forms.group(parent, "Examples, which outrank the oracle", 3);
        entry = new Text(group, SWT.BORDER);
        entry.setMessage("A string");
        Forms.wide().applyTo(entry);
        Forms.button(group, "&Accept", () -> add(true));
        Forms.button(group, "Re&ject", () -> add(false));
        table = new Table(group, SWT.BORDER | SWT.MULTI | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(SWT.DEFAULT, 3 * table.getItemHeight())
                .applyTo(table);
        WidgetFactory.tableColumn(SWT.LEAD).width(90).create(table);
        WidgetFactory.tableColumn(SWT.LEAD).width(400).create(table);
        Forms.button(group, "Remo&ve", this::remove);
    }

    Map<String, Boolean> examples() {
        return examples;
    }

    /** Adds the strings that are not there yet. */
    void adopt(Map<String, Boolean> answers) {
        answers.forEach(examples::putIfAbsent);
        refresh();
    }

    private void add(boolean verdict) {
        examples.put(entry.getText(), verdict);
        entry.setText("");
        entry.setFocus();
        refresh();
        changed.run();
    }

    private void remove() {
        List<String> rows = List.copyOf(examples.keySet());
        for (int row : table.getSelectionIndices()) {
            examples.remove(rows.get(row));
        }
        if (examples.size() < rows.size()) {
            refresh();
            changed.run();
        }
    }

    private void refresh() {
        table.removeAll();
        examples.forEach((text, verdict) -> new TableItem(table, SWT.NONE)
                .setText(new String[] {verdict ? "accept" : "reject", Strings.quote(text)}));
        table.setTopIndex(Math.max(0, table.getItemCount() - 1));
    }
}
