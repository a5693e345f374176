package dev.surmise.ui.contracts.view;

import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.CheckboxTreeViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ICheckStateProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The clauses with their evidence, and which of them are ticked. */
final class ClauseTree {
    private final Set<Clause> ticked = Collections.newSetFromMap(new IdentityHashMap<>());
    private final TreeColumnLayout layout = new TreeColumnLayout();
    private final CheckboxTreeViewer viewer;
    private final Runnable changed;
    private List<Node> groups = List.of();

    private final class Content implements ITreeContentProvider, ICheckStateProvider {
        @Override
        public Object[] getElements(Object input) {
            return groups.toArray();
        }

        @Override
        public Object[] getChildren(Object node) {
            return ((Node) node).children.toArray();
        }

        @Override
        public Object getParent(Object node) {
            return ((Node) node).parent.orElse(null);
        }

        @Override
        public boolean hasChildren(Object node) {
            return !((Node) node).children.isEmpty();
        }

        @Override
        public boolean isChecked(Object node) {
            return ((Node) node).clauses().stream().anyMatch(ticked::contains);
        }

        @Override
        public boolean isGrayed(Object node) {
            return isChecked(node) && !ticked.containsAll(((Node) node).clauses());
        }
    }

    private static final class Labels extends StyledCellLabelProvider {
        @Override
        public void update(ViewerCell cell) {
            Node node = (Node) cell.getElement();
            StyledString text = new StyledString(node.text);
            if (!node.remark.isEmpty()) {
                text.append("  " + node.remark, StyledString.DECORATIONS_STYLER);
            }
            cell.setText(text.getString());
            cell.setStyleRanges(text.getStyleRanges());
            cell.setFont(
                    node.clause.isPresent()
                            ? null
                            : JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        }

        /** A clause may be longer than its column. */
        @Override
        public String getToolTipText(Object node) {
            return ((Node) node).clause.map(it -> it.jml().replace("&", "&&")).orElse(null);
        }
    }

    /** @param changed is told of each tick */
    ClauseTree(Composite parent, Runnable changed) {
        this.changed = changed;
        Composite area = new Composite(parent, SWT.NONE);
        area.setLayout(layout);
        viewer = new CheckboxTreeViewer(area, SWT.FULL_SELECTION);
        viewer.getTree().setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        ColumnViewerToolTipSupport.enableFor(viewer);
        TreeViewerColumn clause = new TreeViewerColumn(viewer, SWT.LEAD);
        clause.getColumn().setText("Clause");
        clause.setLabelProvider(new Labels());
        layout.setColumnData(clause.getColumn(), new ColumnWeightData(1, 200));
        figure(
                "Support",
                "On how many of the objects or calls that were tried it had something to say",
                17,
                it -> it.support);
        figure(
                "Faults caught",
                "How many of the faults that were put into the code on trial it catches",
                17,
                it -> it.faults);
        Content content = new Content();
        viewer.setContentProvider(content);
        viewer.setCheckStateProvider(content);
        viewer.addCheckStateListener(event -> tick(List.of((Node) event.getElement()), event.getChecked()));
        viewer.setInput(this);
    }

    CheckboxTreeViewer viewer() {
        return viewer;
    }

    /** All clauses start ticked. */
    void show(Optional<Contracts> contracts) {
        groups = contracts.map(Node::of).orElse(List.of());
        ticked.clear();
        tick(groups, true);
        viewer.expandAll();
    }

    /** Ticks all, or none if all are ticked. */
    void toggle() {
        tick(groups, !groups.stream().allMatch(it -> ticked.containsAll(it.clauses())));
    }

    boolean isTicked(Clause clause) {
        return ticked.contains(clause);
    }

    boolean hasTicks() {
        return !ticked.isEmpty();
    }

    boolean hasTrials() {
        return groups.stream().anyMatch(it -> it.tried);
    }

    Optional<Node> selected() {
        return Optional.ofNullable((Node) viewer.getStructuredSelection().getFirstElement());
    }

    private void tick(List<Node> nodes, boolean state) {
        nodes.forEach(node -> node.clauses().forEach(state ? ticked::add : ticked::remove));
        viewer.refresh();
        changed.run();
    }

    private void figure(String title, String meaning, int characters, Function<Node, String> text) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.TRAIL);
        column.getColumn().setText(title);
        column.getColumn().setToolTipText(meaning);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(it -> text.apply((Node) it)));
        layout.setColumnData(
                column.getColumn(),
                new ColumnPixelData(new PixelConverter(viewer.getTree()).convertWidthInCharsToPixels(characters)));
    }
}
