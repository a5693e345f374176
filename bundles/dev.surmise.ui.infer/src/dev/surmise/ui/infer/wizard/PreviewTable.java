package dev.surmise.ui.infer.wizard;

import dev.surmise.traces.reading.Preview;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The first rows of a log. A column that is used is bold, and its heading says for what. */
final class PreviewTable {
    private static final int MOST_COLUMNS = 100;
    private static final int LONGEST_CELL = 300;
    private static final int WIDEST_COLUMN = 32;

    private final Table table;

    PreviewTable(Composite parent) {
        table = new Table(parent, SWT.BORDER | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        table.setLinesVisible(true);
    }

    Table control() {
        return table;
    }

    void show(Preview preview) {
        table.setRedraw(false);
        table.removeAll();
        Stream.of(table.getColumns()).forEach(TableColumn::dispose);
        List<Integer> order = order(preview);
        order.forEach(index ->
                new TableColumn(table, SWT.NONE).setText(heading(preview, index).replace("&", "&&")));
        Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
        for (List<String> row : preview.rows()) {
            TableItem item = new TableItem(table, SWT.NONE);
            for (int place = 0; place < order.size(); place++) {
                item.setText(place, shorten(row.get(order.get(place))));
                if (role(preview, order.get(place)).isPresent()) {
                    item.setFont(place, bold);
                }
            }
        }
        int widest = new PixelConverter(table).convertWidthInCharsToPixels(WIDEST_COLUMN);
        for (int place = 0; place < order.size(); place++) {
            TableColumn column = table.getColumn(place);
            column.pack();
            if (place < order.size() - 1) {
                column.setWidth(Math.min(column.getWidth(), widest));
            }
        }
        table.setRedraw(true);
    }

    /** The used columns come first, so that a wide log does not hide them. */
    private static List<Integer> order(Preview preview) {
        return IntStream.range(0, preview.columns().size())
                .boxed()
                .sorted(Comparator.comparing(index -> role(preview, index).isEmpty()))
                .limit(MOST_COLUMNS)
                .toList();
    }

    private static String heading(Preview preview, int index) {
        String name = shorten(preview.columns().get(index));
        return role(preview, index)
                .map(role -> role.equalsIgnoreCase(name) ? role : role + ": " + name)
                .orElse(name);
    }

    private static Optional<String> role(Preview preview, int index) {
        Preview.Roles roles = preview.roles();
        if (roles.event().contains(index)) {
            return Optional.of("Event");
        }
        return roles.trace()
                .filter(it -> it == index)
                .map(it -> "Trace")
                .or(() -> roles.label().filter(it -> it == index).map(it -> "Label"));
    }

    private static String shorten(String cell) {
        return (cell.length() > LONGEST_CELL ? cell.substring(0, LONGEST_CELL) + "…" : cell).replaceAll("\\p{Cc}", " ");
    }
}
