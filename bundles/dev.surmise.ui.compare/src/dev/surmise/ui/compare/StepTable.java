package dev.surmise.ui.compare;

import dev.surmise.core.time.Time;
import dev.surmise.lang.comparison.BlockComparison.Side;
import dev.surmise.timed.automata.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** A test, a step to a row, with what each side does. It is hidden without one. */
final class StepTable {
    private static final String UNEQUAL = "\u2260";

    private final Table table;
    private final List<Row> rows = new ArrayList<>();

    private record Row(Time start, Optional<Scenario.Step> first, Optional<Scenario.Step> second) {
        boolean differs() {
            return !first.equals(second);
        }
    }

    StepTable(Composite parent) {
        table = Columns.table(parent, SWT.VIRTUAL, List.of("Time", "", "", ""), List.of(4, 10, 1, 10));
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, rows.get(event.index)));
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(table.getParent());
        table.setVisible(false);
    }

    void show(Side first, Side second) {
        List<Scenario.Step> one = first.run().map(Scenario::steps).orElse(List.of());
        List<Scenario.Step> other = second.run().map(Scenario::steps).orElse(List.of());
        table.removeAll();
        rows.clear();
        Time now = Time.ZERO;
        for (int i = 0; i < Math.max(one.size(), other.size()); i++) {
            Row row = new Row(now, step(one, i), step(other, i));
            rows.add(row);
            now = row.first().orElse(null) instanceof Scenario.Wait wait ? now.plus(wait.time()) : now;
        }
        table.getColumn(1).setText(first.label());
        table.getColumn(3).setText(second.label());
        table.setItemCount(rows.size());
        table.setVisible(!rows.isEmpty());
        table.setSelection((int) rows.stream().takeWhile(row -> !row.differs()).count());
    }

    private static Optional<Scenario.Step> step(List<Scenario.Step> steps, int index) {
        return index < steps.size() ? Optional.of(steps.get(index)) : Optional.empty();
    }

    private static void fill(TableItem item, Row row) {
        item.setText(new String[] {
            row.start().toString(), text(row.first()), row.differs() ? UNEQUAL : "", text(row.second())
        });
        if (row.differs()) {
            item.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        }
    }

    private static String text(Optional<Scenario.Step> step) {
        return step.map(Scenario.Step::text).orElse("(nothing)");
    }
}
