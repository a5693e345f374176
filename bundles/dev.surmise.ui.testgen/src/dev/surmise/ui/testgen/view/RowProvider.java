package dev.surmise.ui.testgen.view;

import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** Gives the tree its rows, and draws them. */
final class RowProvider extends StyledCellLabelProvider implements ITreeContentProvider {
    private final Image unreached = ResourceLocator.imageDescriptorFromBundle(RowProvider.class, "icons/unreached.png")
            .orElseThrow()
            .createImage();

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
        cell.setImage(image(row.icon()));
    }

    @Override
    public void dispose() {
        unreached.dispose();
        super.dispose();
    }

    private Image image(Row.Icon icon) {
        ISharedImages shared = PlatformUI.getWorkbench().getSharedImages();
        return switch (icon) {
            case CLASS -> JavaUI.getSharedImages().getImage(org.eclipse.jdt.ui.ISharedImages.IMG_OBJS_CLASS);
            case FINDING -> shared.getImage(ISharedImages.IMG_OBJS_ERROR_TSK);
            case NOTE -> shared.getImage(ISharedImages.IMG_OBJS_INFO_TSK);
            case LINE -> shared.getImage(ISharedImages.IMG_OBJ_FILE);
            case UNREACHED -> unreached;
        };
    }
}
