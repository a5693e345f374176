package dev.surmise.ui.report;

import dev.surmise.ui.Forms;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Shows rows, and opens their places. */
public final class RowTree {
    private final Supplier<List<Row>> rows;
    private final TreeViewer viewer;

    /** @param rows is asked at each refresh */
    public RowTree(Composite parent, Supplier<List<Row>> rows) {
        this.rows = rows;
        viewer = new TreeViewer(parent, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
        RowProvider provider = new RowProvider(JFaceResources.managerFor(viewer.getControl()));
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(provider);
        viewer.setLabelProvider(provider);
        viewer.setInput(new Row("", Optional.empty(), "", "", Optional.empty(), rows));
        viewer.addOpenListener(event -> selected().stream().findFirst().ifPresent(this::open));
    }

    public TreeViewer viewer() {
        return viewer;
    }

    /** The selected rows, or else all. */
    public void copy() {
        List<Row> copied = selected().isEmpty() ? rows.get() : selected();
        Forms.copy(copied.stream().map(Row::print).collect(Collectors.joining()));
    }

    private List<Row> selected() {
        return Stream.of(viewer.getStructuredSelection().toArray())
                .map(Row.class::cast)
                .toList();
    }

    private void open(Row row) {
        row.place().ifPresentOrElse(Place::visit, () -> viewer.setExpandedState(row, !viewer.getExpandedState(row)));
    }
}
