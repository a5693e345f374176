package dev.surmise.ui.compare;

import java.util.List;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** Makes tables whose columns share the width. */
final class Columns {
    private Columns() {}

    /** The table sits in a composite of its own, which is what the parent lays out. */
    static Table table(Composite parent, int style, List<String> titles, List<Integer> weights) {
        Composite holder = new Composite(parent, SWT.NONE);
        TableColumnLayout layout = new TableColumnLayout();
        holder.setLayout(layout);
        Table table = new Table(holder, style | SWT.SINGLE | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        for (int i = 0; i < titles.size(); i++) {
            TableColumn column = new TableColumn(table, SWT.LEFT);
            column.setText(titles.get(i));
            layout.setColumnData(column, new ColumnWeightData(weights.get(i)));
        }
        return table;
    }
}
