package dev.surmise.ui.learning.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A table of typed rows, whose cells are made only when they are seen. */
final class Rows<T> {
    private final Table table;
    private final TableColumnLayout layout = new TableColumnLayout();
    private final List<Function<T, String>> cells = new ArrayList<>();
    private IntFunction<T> rows;
    private int count;

    /** The callback hears only of what the user selects. */
    Rows(Composite parent, String name, Runnable selected) {
        Composite holder = new Composite(parent, SWT.NONE);
        holder.setLayout(layout);
        table = new Table(holder, SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
        table.setHeaderVisible(true);
        table.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        table.addListener(SWT.Selection, event -> selected.run());
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
    }

    private void fill(TableItem item, int index) {
        // While GTK empties a table, it still asks for rows that are on their way out.
        if (index >= 0 && index < count) {
            T row = rows.apply(index);
            item.setText(cells.stream().map(cell -> cell.apply(row)).toArray(String[]::new));
        }
    }

    /** A column that is as wide as its heading, and takes the room that is left if it is text. */
    void column(String heading, String explanation, int alignment, int spareRoom, Function<T, String> cell) {
        TableColumn column = new TableColumn(table, alignment);
        column.setText(heading);
        column.setToolTipText(explanation);
        int width = new PixelConverter(table).convertWidthInCharsToPixels(heading.length() + 3);
        layout.setColumnData(column, new ColumnWeightData(spareRoom, width));
        cells.add(cell);
    }

    /** The rows before the first changed one must be as they were. */
    void show(int size, IntFunction<T> source, int firstChanged) {
        rows = source;
        count = size;
        table.setItemCount(count);
        if (firstChanged < count) {
            table.clear(firstChanged, count - 1);
        }
    }

    int count() {
        return count;
    }

    int selectedIndex() {
        return table.getSelectionIndex();
    }

    Optional<T> selected() {
        return selectedIndex() < 0 ? Optional.empty() : Optional.of(rows.apply(selectedIndex()));
    }

    /** An index of -1 selects nothing. */
    void select(int index) {
        table.setSelection(index);
    }

    void setFocus() {
        table.setFocus();
    }
}
