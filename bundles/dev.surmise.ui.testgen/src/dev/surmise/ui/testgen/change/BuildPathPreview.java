package dev.surmise.ui.testgen.change;

import dev.surmise.ui.Forms;
import org.eclipse.ltk.ui.refactoring.ChangePreviewViewerInput;
import org.eclipse.ltk.ui.refactoring.IChangePreviewViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Explains a change to the build path, in the preview. */
public final class BuildPathPreview implements IChangePreviewViewer {
    private StyledText text;

    @Override
    public void createControl(Composite parent) {
        text = Forms.code(parent, SWT.MULTI | SWT.V_SCROLL);
    }

    @Override
    public Control getControl() {
        return text;
    }

    @Override
    public void setInput(ChangePreviewViewerInput input) {
        text.setText(((BuildPathChange) input.getChange()).explanation());
    }
}
