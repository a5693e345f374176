package dev.surmise.ui.regex.dialog;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Regex;
import dev.surmise.regex.Strings;
import dev.surmise.ui.Forms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** What the user knows about strings, against what the old regex and the candidate make of them. */
final class ExamplesTable {
    private final List<Example> rows = new ArrayList<>();
    private final Runnable changed;
    private final Table table;
    private final Button remove;
    private Regex original;
    private Optional<Regex> candidate = Optional.empty();

    /** It fills a row of five columns. */
    ExamplesTable(Composite grid, Regex original, Runnable changed) {
        this.original = original;
        this.changed = changed;
        Composite frame = new Composite(grid, SWT.NONE);
        TableColumnLayout columns = new TableColumnLayout();
        frame.setLayout(columns);
        table = new Table(frame, SWT.BORDER | SWT.MULTI | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        for (String title : List.of("String", "Expected", "Old", "New")) {
            columns.setColumnData(
                    WidgetFactory.tableColumn(SWT.LEAD).text(title).create(table), new ColumnWeightData(1));
        }
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .grab(true, true)
                .hint(400, 5 * table.getItemHeight())
                .applyTo(frame);
        remove = Forms.button(grid, "Remo&ve", this::remove);
        table.addListener(SWT.Selection, event -> remove.setEnabled(table.getSelectionCount() > 0));
        table.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.DEL) {
                remove();
            }
        });
    }

    List<Example> rows() {
        return List.copyOf(rows);
    }

    Map<String, Boolean> verdicts() {
        Map<String, Boolean> verdicts = new LinkedHashMap<>();
        for (Example row : rows) {
            if (row instanceof Example.Verdict verdict) {
                verdicts.put(verdict.text(), verdict.right());
            }
        }
        return verdicts;
    }

    List<Expectation> expectations() {
        return rows.stream()
                .filter(Example.Outcome.class::isInstance)
                .map(row -> ((Example.Outcome) row).expectation())
                .toList();
    }

    /** Adds the examples whose strings have no row yet. */
    void adopt(List<Example> examples) {
        List<String> known = rows.stream().map(Example::text).toList();
        examples.stream().filter(example -> !known.contains(example.text())).forEach(rows::add);
        refresh();
    }

    /** Replaces what was known about its string. */
    void put(Example example) {
        rows.removeIf(row -> row.text().equals(example.text()));
        rows.add(example);
        changed.run();
        table.showItem(table.getItem(rows.size() - 1));
    }

    void compare(Regex original, Optional<Regex> candidate) {
        this.original = original;
        this.candidate = candidate;
        refresh();
    }

    private void remove() {
        List<Example> chosen =
                IntStream.of(table.getSelectionIndices()).mapToObj(rows::get).toList();
        if (rows.removeAll(chosen)) {
            table.deselectAll();
            changed.run();
        }
    }

    private void refresh() {
        table.setItemCount(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            Example row = rows.get(i);
            table.getItem(i).setText(new String[] {
                Strings.quote(row.text()),
                row.expected(),
                marked(row, original),
                candidate.map(regex -> marked(row, regex)).orElse("")
            });
        }
        remove.setEnabled(table.getSelectionCount() > 0);
    }

    private static String marked(Example row, Regex regex) {
        String actual = row.actual(regex);
        return (actual.equals(row.expected()) ? "✓ " : "✗ ") + actual;
    }
}
