package dev.surmise.ui.report;

import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.ViewerCell;

/** Gives the tree its rows, and draws them. */
final class RowProvider extends StyledCellLabelProvider implements ITreeContentProvider {
    private final ResourceManager images;

    RowProvider(ResourceManager images) {
        this.images = images;
    }

    @Override
    public Object[] getElements(Object input) {
        return getChildren(input);
    }

    @Override
    public Object[] getChildren(Object row) {
        return ((Row) row).children().get().toArray();
    }

    @Override
    public Object getParent(Object row) {
        return null;
    }

    @Override
    public boolean hasChildren(Object row) {
        return getChildren(row).length > 0;
    }

    @Override
    public void update(ViewerCell cell) {
        Row row = (Row) cell.getElement();
        StyledString text = new StyledString(row.text()).append("  " + row.detail(), StyledString.DECORATIONS_STYLER);
        cell.setText(text.getString());
        cell.setStyleRanges(text.getStyleRanges());
        cell.setImage(row.icon().map(images::get).orElse(null));
    }
}
